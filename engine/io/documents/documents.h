// The layouts that are read whole. `layout` has the file's name.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_DOCUMENTS_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_DOCUMENTS_H_

#include <string_view>

#include "engine/io/file_reader.h"

namespace ninefold {

struct Document {
  Chunk records;
  Layout layout;
};

// One value, or several after one another, as jq prints them.
absl::StatusOr<Document> ReadJson(std::string_view document, Layout layout, const Input& input);

// Whether a line of JSON is an object, or a single grid, and holds at most one puzzle.
bool IsOneRecord(std::string_view line);

// OpenSudoku's: a <game> for each puzzle.
absl::StatusOr<Document> ReadXml(std::string_view document, Layout layout, const Input& input);

// SadMan's: sections, of which only [Puzzle] is read.
absl::StatusOr<Document> ReadSdk(std::string_view document, Layout layout, const Input& input);
bool HasPuzzleSection(std::string_view text);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_DOCUMENTS_H_
