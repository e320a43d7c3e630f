// A run of consecutive records from one file: the unit that is read, worked on and written.
#ifndef NINEFOLD_ENGINE_IO_CHUNK_H_
#define NINEFOLD_ENGINE_IO_CHUNK_H_

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/types/span.h"
#include "engine/core/byte_vectors.h"
#include "engine/io/bytes/buffer.h"
#include "engine/io/cell_store.h"
#include "engine/io/layout.h"
#include "engine/io/record.h"

namespace ninefold {

// Whether none of the first 16 cells is `blank`. That rules out most puzzles as complete grids.
inline bool StartsWithGivens(const void* cells, std::uint8_t blank) {
  return AllBitsSet(reinterpret_cast<Bytes16>(LoadBytes(cells) != blank));
}

class Chunk {
 public:
  // Loose puzzles that came from no file, for a Printer.
  static Chunk Of(absl::Span<const GridView> puzzles);

  std::size_t size() const { return records_.size(); }
  const Layout& layout() const { return *layout_; }

  // How many records, malformed ones too, came before this chunk in all the input.
  std::uint64_t first_index() const { return first_index_; }

  // A malformed record has a valid complete 9x9 grid, which costs a solver nothing. Pencil marks
  // have the cells with one candidate.
  GridView puzzle(std::size_t i) const {
    return i < others_.size() && others_[i].data() != nullptr ? others_[i] : puzzles_[i];
  }
  std::vector<GridView> views() const;  // one for each record

  // Whether a record has another size than 9x9. If not, the puzzles can go to a solver as they lie.
  bool has_other_sizes() const { return !others_.empty(); }
  absl::Span<const Grid> puzzles() const { return puzzles_.span(); }
  const Record& record(std::size_t i) const { return records_[i]; }

  // False only if each of puzzles() has a blank.
  bool may_have_complete() const { return may_have_complete_; }

  // Empty unless a record is pencil marks, and then one for each record.
  absl::Span<const Candidates> candidates() const { return candidates_.span(); }

  // For 9x9: calls `use` with candidates() if there are any, and else with puzzles().
  template <class Use>
  void WithPuzzles(Use use) const {
    candidates().empty() ? use(puzzles()) : use(candidates());
  }

  // One for each label column.
  absl::Span<const Label> labels(std::size_t i) const {
    return labels_.span().subspan(records_[i].first_label, records_[i].labels);
  }

  // The first of those, or null unless it is a grid.
  const GridView* label(std::size_t i) const {
    const absl::Span<const Label> all = labels(i);
    return !all.empty() && all[0].state == Label::kGrid ? &all[0].grid : nullptr;
  }

  // These two are empty unless the input asked for them, and for a record that is a grid alone.
  absl::Span<const Field> fields(std::size_t i) const;
  absl::Span<const PlacedGrid> grids(std::size_t i) const;

  // Of a grid of the kind kCellByCell, and of the kind kPencilMarks.
  absl::Span<const PlacedGrid::Extent> cells(const PlacedGrid& grid) const {
    return cells_.span().subspan(grid.more, grid.grid.size());
  }
  const Candidates& marks(const PlacedGrid& grid) const { return marks_[grid.more]; }

  // One for each malformed record, in order.
  const std::vector<Malformed>& faults() const { return faults_; }
  const Malformed& fault(std::size_t i) const { return faults_[FaultIndex(i)]; }

  // Titles and comments.
  std::uint64_t skipped_lines() const { return skipped_lines_; }

  // How the puzzles were written, if they were not in the classic notation.
  Writing writing;

  // The rest is for the readers that fill a chunk.

  // Leaves text() as it is.
  void Reset(std::shared_ptr<const Layout> layout);
  void set_first_index(std::uint64_t index) { first_index_ = index; }
  void CountSkipped(std::uint64_t lines) { skipped_lines_ += lines; }
  const std::shared_ptr<const Layout>& shared_layout() const { return layout_; }

  // The bytes that the records' rows point into, unless they were kept.
  Text& text() { return text_; }
  std::string_view Keep(std::string text) { return kept_.emplace_back(std::move(text)); }

  Record& Add(const Grid& puzzle, std::string_view row, std::uint64_t line) {
    puzzles_.Push(puzzle);
    may_have_complete_ |= StartsWithGivens(puzzle.data(), 0);
    return *new (records_.Extend(1)) Record{row, line};
  }
  // It is malformed if only boxes that are turned the other way fit its givens.
  void Add(GridView puzzle, std::string_view row, std::uint64_t line);
  void Add(const Candidates& marks, std::string_view row, std::uint64_t line);
  void AddMalformed(std::string_view row, std::uint64_t line, std::string cause);

  // Another chunk's record, with all that it has. Its row is copied too, unless this chunk is to
  // take over the other's text().
  void AddCopy(const Chunk& from, std::size_t i, bool borrows_row = false);

  // The same, with a second record for its label. A row then has both their rows.
  void AddPair(const Chunk& from, std::size_t i, const Chunk& label_from, std::size_t label);

  // These add to the last record, and a grid to its last field.
  void AddLabel(const Label& label);
  void AddField(const Field& field);
  void AddGrid(PlacedGrid grid, absl::Span<const PlacedGrid::Extent> cells = {});
  void AddGrid(PlacedGrid grid, const Candidates& marks);

  // In place of the labels that the record has.
  void SetLabel(std::size_t i, const Label& label);

  // Many records at once: room for `most`, of which Extend then keeps `count`.
  std::pair<Grid*, Record*> Room(std::size_t most) {
    return {puzzles_.Room(most), records_.Room(most)};
  }
  void Extend(std::size_t count, bool may_have_complete = true) {
    may_have_complete_ |= may_have_complete;
    puzzles_.Extend(count);
    records_.Extend(count);
  }

  // After the last record.
  void Close();

 private:
  std::size_t FaultIndex(std::size_t i) const;
  void FillCandidates();
  Label Kept(Label label, std::size_t i);
  void CopyRecord(const Chunk& from, std::size_t i, std::string_view row);
  void CopyFields(const Chunk& from, std::size_t i, std::string_view row, bool as_label);

  // Where a record's fields and grids start. The next record's start is their end.
  struct Start {
    std::uint32_t field;
    std::uint32_t grid;
  };
  Start StartOf(std::size_t i) const;

  std::shared_ptr<const Layout> layout_;
  std::uint64_t first_index_ = 0;
  std::uint64_t skipped_lines_ = 0;
  bool may_have_complete_ = false;
  Text text_;
  std::deque<std::string> kept_;
  Buffer<Record> records_;
  Buffer<Grid> puzzles_;
  Buffer<GridView> others_;  // up to the last record of another size, and null for the rest
  CellStore store_;
  Buffer<Candidates> candidates_;
  Buffer<Label> labels_;
  Buffer<Start> starts_;  // up to the last record that has a field
  Buffer<Field> fields_;
  Buffer<PlacedGrid> grids_;
  Buffer<PlacedGrid::Extent> cells_;
  Buffer<Candidates> marks_;
  std::vector<Malformed> faults_;
  std::vector<std::size_t> faulty_;  // the record of each fault
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_CHUNK_H_
