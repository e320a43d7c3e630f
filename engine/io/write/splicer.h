// Puts a record's transformed grids in the places that the reader noted, and leaves every other
// byte as it came.
#ifndef NINEFOLD_ENGINE_IO_WRITE_SPLICER_H_
#define NINEFOLD_ENGINE_IO_WRITE_SPLICER_H_

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/transform.h"
#include "engine/io/chunk.h"

namespace ninefold {

class Splicer {
 public:
  // A null `change` changes only the blanks. With no `blank`, each grid keeps its own.
  void Start(const Chunk& chunk, std::size_t i, const Transform* change, std::optional<char> blank);

  // Appends the record's row, or a field as it came.
  void AppendRaw(std::string_view raw, Text& out) const;

  // A field's text, until the next call. That of kJoined is a character for each cell or candidate.
  std::string_view TextOf(const Field& field);

  // The record's puzzle and its label, changed.
  AnyGrid puzzle() const { return Changed(chunk_->puzzle(record_)); }
  const Candidates* marks() const { return chunk_->record(record_).pencil ? &marks_ : nullptr; }
  AnyGrid label() const { return Changed(*chunk_->label(record_)); }

 private:
  // `at` is replaced by a stretch of texts_.
  struct Edit {
    std::string_view at;
    std::size_t start;
    std::size_t size;
  };

  AnyGrid Changed(GridView grid) const {
    return change_ != nullptr ? (*change_)(grid) : AnyGrid(grid);
  }
  void AddEdit(std::string_view at, std::size_t start);
  void EditGrid(const PlacedGrid& placed, const Field& field);
  void EditCells(const PlacedGrid& placed, const Field& field);

  const Chunk* chunk_ = nullptr;
  std::size_t record_ = 0;
  const Transform* change_ = nullptr;
  std::optional<char> blank_;

  Candidates marks_;
  std::vector<Edit> edits_;  // by address
  Text texts_;
  Text text_;
};

// A character for each cell.
void AppendCells(GridView grid, char blank, const Notation& notation, Text& out);

// With quotes. Bytes that are not UTF-8 become U+FFFD.
void AppendJsonString(std::string_view text, Text& out);

// With quotes, and those in it doubled.
void AppendCsvString(std::string_view text, Text& out);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_SPLICER_H_
