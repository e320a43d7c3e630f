// Puts another puzzle and label into a record's row, and leaves every other byte as it came.
#ifndef NINEFOLD_ENGINE_IO_WRITE_ROW_REWRITER_H_
#define NINEFOLD_ENGINE_IO_WRITE_ROW_REWRITER_H_

#include <optional>

#include "engine/io/write/record_fields.h"

namespace ninefold {

// Appends the new row to `out`, and returns the record as it then is. With no `blank`, the row
// keeps its own.
Record RewriteRow(const RecordView& view, std::optional<char> blank, Text& out);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_ROW_REWRITER_H_
