// Transforms the grids in a record's row, and leaves every other byte as it came.
#ifndef NINEFOLD_ENGINE_IO_WRITE_ROW_REWRITER_H_
#define NINEFOLD_ENGINE_IO_WRITE_ROW_REWRITER_H_

#include <optional>

#include "engine/core/transform.h"
#include "engine/io/write/record_fields.h"

namespace ninefold {

// A field is rewritten if it is a label, or holds a grid that goes with the puzzle.
class RowRewriter final : private JsonVisitor {
 public:
  // With no `blank`, each grid keeps its own.
  RowRewriter(const Layout& layout, std::optional<char> blank);

  // Appends the new row. A null `change` changes only the blanks.
  void Rewrite(const RecordView& view, const Transform* change, Text& out);

 private:
  void RewriteFields(std::string_view row);
  void Visit(const JsonValue& value) override;
  bool Belongs(const Contents& contents, bool label) const;

  // These go through `rest` from the front, and copy what they pass to `out`.
  void RewriteFinds(const Contents& contents, bool bare, std::string_view& rest, Text& out) const;
  void RewritePlaces(const Find& find, const Grid& grid, bool bare, std::string_view& rest,
                     Text& out) const;

  const Layout& layout_;
  std::optional<char> blank_;
  GridFinder finder_;
  JsonWalker walker_;
  Fields fields_;
  Text string_;

  // Of the row in hand.
  const Grid* puzzle_ = nullptr;
  const Transform* change_ = nullptr;
  std::string_view rest_;
  Text* out_ = nullptr;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_ROW_REWRITER_H_
