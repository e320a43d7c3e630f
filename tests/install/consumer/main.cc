#include <ninefold/ninefold.h>

#include <iostream>
#include <vector>

int main() {
  std::vector<ninefold::Grid> puzzles;
  for (const ninefold::Puzzle& made : ninefold::Generate(3, {.seed = 1, .difficulty = "hard"})) {
    puzzles.push_back(made.givens);
  }
  for (const ninefold::Verdict& verdict : ninefold::Solve(puzzles)) {
    std::cout << ninefold::ToText(verdict.solution) << '\n';
  }
}
