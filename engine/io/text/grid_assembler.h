// Gathers lines into nine-line grids. A grid with a row too few or too short becomes one malformed
// record, and the next grid is read from its own first line.
#ifndef NINEFOLD_ENGINE_IO_TEXT_GRID_ASSEMBLER_H_
#define NINEFOLD_ENGINE_IO_TEXT_GRID_ASSEMBLER_H_

#include <cstddef>
#include <cstdint>

#include <vector>

#include "engine/io/chunk.h"
#include "engine/io/text/grid_line.h"

namespace ninefold {

class GridAssembler {
 public:
  bool idle() const { return rows_.empty(); }

  // Whether a grid has begun, and no gap has come since its latest row.
  bool within() const { return !gap_ && !rows_.empty() && !rows_.back().doubtful; }

  void Add(GridLine row, std::uint64_t line, Chunk& chunk);

  // An empty line, a rule or a comment, which may stand between grids or within one.
  void Gap(Chunk& chunk);

  // A title, or the end of the file.
  void End(Chunk& chunk);

 private:
  struct Row : GridLine {
    std::uint64_t line;
    bool after_gap;
  };
  using Rows = std::vector<Row>;

  enum class Next { kUnknown, kGap, kEnd };

  // Each of these takes rows from the front if it can tell what they are, and says whether it did.
  bool Step(Next next, Chunk& chunk);
  bool StepOverDoubtful(std::size_t doubtful, Next next, Chunk& chunk);
  bool StepOverNine(Next next, Chunk& chunk);

  bool HasBandLines(std::size_t first) const;
  bool EmitWithoutBandLines(std::size_t first, Chunk& chunk);
  void DropUnlikelyRows();

  // Whether nine whole rows start there, and break no rule.
  bool SoundGridAt(std::size_t first) const;
  void Emit(std::size_t count, Chunk& chunk);
  void Drop(std::size_t count) { rows_.erase(rows_.begin(), rows_.begin() + count); }

  Rows rows_;
  bool gap_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_GRID_ASSEMBLER_H_
