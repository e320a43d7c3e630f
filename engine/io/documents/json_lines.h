// Reads JSON Lines: a table in which each line is a row.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_LINES_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_LINES_H_

#include <memory>
#include <string>
#include <string_view>

#include "engine/io/input.h"
#include "engine/io/line_parser.h"

namespace ninefold {

class JsonLinesParser final : public LineParser {
 public:
  // Settles the puzzle's key and the fields' names from the first lines.
  static absl::StatusOr<std::shared_ptr<JsonLinesParser>> Settle(std::string_view sample,
                                                                 const std::string& file,
                                                                 const Input& input);

  // Whether those lines had a well-formed puzzle, and whether they had anything meant as one.
  bool found() const { return found_; }
  bool meant() const { return meant_; }

  const std::shared_ptr<const Table>& table() const override { return table_; }
  absl::StatusOr<std::size_t> Parse(std::string_view text, std::uint64_t first_line, bool last,
                                    Chunk& chunk) override;
  bool StandsApart(std::string_view /*text*/) const override { return true; }
  absl::Status ParseApart(std::string_view text, std::uint64_t first_line,
                          Chunk& chunk) const override;

 private:
  Input input_;
  std::string key_;
  std::shared_ptr<const Table> table_;
  bool found_ = false;
  bool meant_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_LINES_H_
