// A folder for one test's files.
#ifndef NINEFOLD_TESTS_PIPELINE_SCRATCH_H_
#define NINEFOLD_TESTS_PIPELINE_SCRATCH_H_

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <string_view>

#include "engine/core/grid.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {

class ScratchTest : public testing::Test {
 protected:
  ScratchTest() { std::filesystem::create_directory(folder_); }
  ~ScratchTest() override { std::filesystem::remove_all(folder_); }

  std::string PathOf(const std::string& name) const { return folder_ / name; }

  std::string Put(const std::string& name, std::string_view bytes) const {
    std::ofstream(PathOf(name), std::ios::binary) << bytes;
    return PathOf(name);
  }

  std::string Get(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(PathOf(name), std::ios::binary).rdbuf();
    return bytes.str();
  }

  auto FileCount() const { return std::distance(std::filesystem::directory_iterator(folder_), {}); }

 private:
  std::filesystem::path folder_ = testing::TempDir() + "ninefold-test-" + std::to_string(getpid());
};

// Different puzzles, one a line.
inline std::string PuzzleLines(int count, std::uint64_t seed = 1) {
  Random random(seed);
  const Grid solution = RandomSolution(random);
  std::string text;
  for (int i = 0; i < count; ++i) text += ToString(KeepGivens(solution, 40, random)) + '\n';
  return text;
}

}  // namespace ninefold

#endif  // NINEFOLD_TESTS_PIPELINE_SCRATCH_H_
