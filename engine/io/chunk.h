// A run of consecutive records from one file: the unit that is read, worked on and written.
#ifndef NINEFOLD_ENGINE_IO_CHUNK_H_
#define NINEFOLD_ENGINE_IO_CHUNK_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/types/span.h"
#include "engine/io/bytes/buffer.h"
#include "engine/io/layout.h"
#include "ninefold/types.h"

namespace ninefold {

// A record that was meant as a puzzle, but is not one.
struct Malformed {
  std::string file;
  std::uint64_t line;
  std::string cause;

  // "FILE:LINE: malformed: CAUSE"
  std::string Message() const;
};

// A stated solution.
struct Label {
  enum State : std::uint8_t {
    kEmpty,
    kGrid,    // 81 cells, which may still hold blanks or break the rules
    kBroken,  // something else
  };

  State state = kEmpty;
  Grid grid = {};
  std::array<char, 30> name = {};  // the start of its column's or key's, ended by a zero

  Label& Named(std::string_view text) {
    name[text.copy(name.data(), name.size() - 1)] = '\0';
    return *this;
  }
};

struct Record {
  std::string_view row;    // as it came, without the line feed; empty if the puzzle had no row
  std::uint64_t line = 0;  // from 1; a grid's first line
  std::uint32_t first_label = 0;
  std::uint16_t labels = 0;
  bool malformed = false;
  bool pencil = false;  // the puzzle is in candidates()
};

class Chunk {
 public:
  // Loose puzzles that came from no file, for a Printer.
  static Chunk Of(absl::Span<const Grid> puzzles);

  std::size_t size() const { return records_.size(); }
  const Layout& layout() const { return *layout_; }

  // How many records, malformed ones too, came before this chunk in all the input.
  std::uint64_t first_index() const { return first_index_; }

  // One for each record. A malformed record has a valid complete grid, which costs a solver
  // nothing, so the span can go to one whole. Pencil marks have the cells with one candidate.
  absl::Span<const Grid> puzzles() const { return puzzles_.span(); }
  const Record& record(std::size_t i) const { return records_[i]; }

  // Empty unless a record is pencil marks, and then one for each record.
  absl::Span<const Candidates> candidates() const { return candidates_.span(); }

  // Calls `use` with candidates() if there are any, and else with puzzles().
  template <class Use>
  void WithPuzzles(Use use) const {
    candidates().empty() ? use(puzzles()) : use(candidates());
  }

  // One for each label column.
  absl::Span<const Label> labels(std::size_t i) const {
    return labels_.span().subspan(records_[i].first_label, records_[i].labels);
  }

  // The first of those, or null unless it is a grid.
  const Grid* label(std::size_t i) const {
    const absl::Span<const Label> all = labels(i);
    return !all.empty() && all[0].state == Label::kGrid ? &all[0].grid : nullptr;
  }

  // One for each malformed record, in order.
  const std::vector<Malformed>& faults() const { return faults_; }
  const Malformed& fault(std::size_t i) const { return faults_[FaultIndex(i)]; }

  // Titles and comments.
  std::uint64_t skipped_lines() const { return skipped_lines_; }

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
    return *new (records_.Extend(1)) Record{row, line};
  }
  void Add(const Candidates& marks, std::string_view row, std::uint64_t line);
  void AddMalformed(std::string_view row, std::uint64_t line, std::string cause);

  // Another chunk's record with its labels, and with `row` for its row.
  void AddCopy(const Chunk& from, std::size_t i, std::string_view row);

  // To the record that was added last.
  void AddLabel(const Label& label);

  // Many records at once: room for `most`, of which Extend then keeps `count`.
  std::pair<Grid*, Record*> Room(std::size_t most) {
    return {puzzles_.Room(most), records_.Room(most)};
  }
  void Extend(std::size_t count) {
    puzzles_.Extend(count);
    records_.Extend(count);
  }

  // After the last record.
  void Close();

 private:
  std::size_t FaultIndex(std::size_t i) const;
  void FillCandidates();

  std::shared_ptr<const Layout> layout_;
  std::uint64_t first_index_ = 0;
  std::uint64_t skipped_lines_ = 0;
  Text text_;
  std::deque<std::string> kept_;
  Buffer<Record> records_;
  Buffer<Grid> puzzles_;
  Buffer<Candidates> candidates_;
  Buffer<Label> labels_;
  std::vector<Malformed> faults_;
  std::vector<std::size_t> faulty_;  // the record of each fault
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_CHUNK_H_
