// Reads the layout that has no rows: grids, in any style, with titles between them.
#include "engine/core/errors.h"
#include "engine/io/parse.h"
#include "engine/io/text/grid_scanner.h"
#include "engine/io/text/text.h"

namespace ninefold {

absl::StatusOr<std::size_t> ParseGrids(const Passage& passage, const Input& /*input*/,
                                       Chunk& chunk) {
  NINEFOLD_RETURN_IF_ERROR(CheckIsText(passage.text, chunk.layout().file, passage.first_line));
  GridScanner scanner(chunk.layout().frame);
  scanner.Start(passage.text, passage.first_line, passage.last);
  while (scanner.NextInto(chunk)) continue;
  return passage.text.size() - scanner.rest().size();
}

}  // namespace ninefold
