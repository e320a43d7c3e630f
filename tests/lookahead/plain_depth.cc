// Prints the depth of the puzzle that starts each line, to time against `ninefold rate --depth`.
#include "tests/lookahead/plain_depth.h"

#include <iostream>
#include <string>

#include "engine/core/grid.h"

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    const auto puzzle = ninefold::ParseGrid(line.substr(0, ninefold::kCells));
    if (puzzle) std::cout << ninefold::plain::DepthOf(*puzzle) << '\n';
  }
}
