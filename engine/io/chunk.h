// A run of consecutive records from one file: the unit that is read, worked on and written.
#ifndef NINEFOLD_ENGINE_IO_CHUNK_H_
#define NINEFOLD_ENGINE_IO_CHUNK_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/types/span.h"
#include "engine/io/bytes/buffer.h"
#include "engine/io/table.h"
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

// A stretch of a record's row.
struct Extent {
  std::uint32_t begin = 0;
  std::uint32_t size = 0;
};

enum class LabelState : std::uint8_t {
  kNone,    // no such field, or an empty one
  kGrid,    // 81 cells, which may still hold blanks or break the rules
  kBroken,  // something else
};

struct Record {
  std::string_view row;    // as it came, without the line feed; empty if the puzzle had no row
  std::uint64_t line = 0;  // from 1; a grid's first line
  Extent puzzle = {};
  Extent label = {};
  LabelState label_state = LabelState::kNone;
  bool malformed = false;
};

class Chunk {
 public:
  // Loose puzzles that came from no file, for a Printer.
  static Chunk Of(absl::Span<const Grid> puzzles);

  std::size_t size() const { return records_.size(); }
  const Table& table() const { return *table_; }

  // How many records, malformed ones too, came before this chunk in all the input.
  std::uint64_t first_index() const { return first_index_; }

  // One for each record. A malformed record has a valid complete grid, which costs a solver
  // nothing, so the span can go to one whole.
  absl::Span<const Grid> puzzles() const { return puzzles_.span(); }
  const Record& record(std::size_t i) const { return records_[i]; }

  // Null unless the record's label_state is kGrid.
  const Grid* label(std::size_t i) const {
    return records_[i].label_state == LabelState::kGrid ? &labels_[i] : nullptr;
  }

  // One for each malformed record, in order.
  const std::vector<Malformed>& faults() const { return faults_; }

  // The rest is for the readers that fill a chunk.

  void Reset(std::shared_ptr<const Table> table);
  void set_first_index(std::uint64_t index) { first_index_ = index; }
  const std::shared_ptr<const Table>& shared_table() const { return table_; }

  // The bytes that the records' rows point into.
  Text& text() { return text_; }

  // Where the next record's puzzle goes. Add then keeps it.
  Grid& NextPuzzle() { return *puzzles_.Room(1); }
  Record& Add(std::string_view row, std::uint64_t line) {
    puzzles_.Extend(1);
    return *new (records_.Extend(1)) Record{row, line};
  }
  Record& AddMalformed(std::string_view row, std::uint64_t line, std::string cause);

  // The same for many records at once: room for `most`, of which Keep then keeps `count`.
  std::pair<Grid*, Record*> Room(std::size_t most) {
    return {puzzles_.Room(most), records_.Room(most)};
  }
  void Keep(std::size_t count) {
    puzzles_.Extend(count);
    records_.Extend(count);
  }

  // Of the record that was added last.
  void SetLabel(const Grid& label);

 private:
  std::shared_ptr<const Table> table_;
  std::uint64_t first_index_ = 0;
  Text text_;
  Buffer<Record> records_;
  Buffer<Grid> puzzles_;
  Buffer<Grid> labels_;
  std::vector<Malformed> faults_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_CHUNK_H_
