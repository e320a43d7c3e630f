// Tells the user how the input was read, so that a wrong layout or column is seen.
#ifndef NINEFOLD_ENGINE_IO_SUMMARY_H_
#define NINEFOLD_ENGINE_IO_SUMMARY_H_

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/io/chunk.h"

namespace ninefold {

class InputSummary {
 public:
  // In the order of the input.
  void Add(const Chunk& chunk);

  // One for each run of files that were read alike.
  std::vector<std::string> Lines() const;

  int smallest_side() const { return smallest_side_; }  // of the puzzles

 private:
  int smallest_side_ = 9;
  struct Run {
    std::string first_file;
    std::string layout;
    std::uint64_t files = 0;
    std::uint64_t skipped_lines = 0;
  };

  std::shared_ptr<const Layout> last_;
  std::vector<Run> runs_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_SUMMARY_H_
