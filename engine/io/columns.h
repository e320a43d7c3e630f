// The columns of the csv and jsonl formats that come from the input.
#ifndef NINEFOLD_ENGINE_IO_COLUMNS_H_
#define NINEFOLD_ENGINE_IO_COLUMNS_H_

#include <cstddef>

#include "absl/functional/function_ref.h"
#include "engine/io/chunk.h"

namespace ninefold {

// A record's own fields that are not nested. If none of them holds the puzzle, a field `puzzle` is
// made up, and likewise `solution` for its label. Those two are kJoined, and have no text.
void ForEachColumn(const Chunk& chunk, std::size_t i, absl::FunctionRef<void(const Field&)> take);

// The field's index in layout.names, or their number if it is not among them.
std::size_t ColumnOf(const Field& field, const Layout& layout);

// Adds the columns of these records that the layout lacks.
void NoteColumns(const Chunk& chunk, Layout& layout);

// Adds those that its first records cannot show: a first pass's, and the labels of another file.
void AddLateColumns(Layout& layout);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_COLUMNS_H_
