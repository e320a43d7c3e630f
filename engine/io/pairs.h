// Files in which each puzzle is followed by its solution, which is then its label.
#ifndef NINEFOLD_ENGINE_IO_PAIRS_H_
#define NINEFOLD_ENGINE_IO_PAIRS_H_

#include <optional>

#include "absl/status/status.h"
#include "engine/io/chunk.h"
#include "engine/io/input.h"

namespace ninefold {

// Sets layout.paired from a file's first records, which are all of them if `whole`. Fails if
// puzzles and complete grids take turns, yet the grids have nothing to do with the puzzles.
absl::Status SettlePairs(const Chunk& sample, bool whole, const Input& input, Layout& layout);

// Takes the chunks of one such file, in order.
class Pairer {
 public:
  // A puzzle at the end of the chunk waits for the next, unless this is the last.
  void Pair(Chunk& chunk, bool last);

 private:
  void Flush(Chunk& to);

  Chunk waiting_;
  Chunk paired_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_PAIRS_H_
