// Reads a text file whose table is settled: a puzzle in each row, nine-line grids, or both.
#ifndef NINEFOLD_ENGINE_IO_TEXT_TEXT_PARSER_H_
#define NINEFOLD_ENGINE_IO_TEXT_TEXT_PARSER_H_

#include <memory>
#include <string_view>

#include "engine/io/detect/settle.h"
#include "engine/io/line_parser.h"
#include "engine/io/text/fields.h"
#include "engine/io/text/grid_assembler.h"

namespace ninefold {

class TextParser final : public LineParser {
 public:
  explicit TextParser(std::shared_ptr<const TextPlan> plan);

  const std::shared_ptr<const Table>& table() const override { return table_; }
  absl::StatusOr<std::size_t> Parse(std::string_view text, std::uint64_t first_line, bool last,
                                    Chunk& chunk) override;
  bool StandsApart(std::string_view text) const override;
  absl::Status ParseApart(std::string_view text, std::uint64_t first_line,
                          Chunk& chunk) const override;

 private:
  bool TakeSectionLine(std::string_view row, Chunk& chunk);
  bool TakePuzzleRow(std::string_view row, std::uint64_t line, Chunk& chunk);
  void TakeLabel(Record& record, Chunk& chunk) const;
  void TakeOtherRow(std::string_view row, std::uint64_t line, Chunk& chunk);
  bool IsDataRow(std::string_view trimmed, std::uint64_t line) const;
  bool RepeatsHeader(std::string_view trimmed) const;

  std::shared_ptr<const TextPlan> plan_;
  std::shared_ptr<const Table> table_;
  std::size_t fields_needed_;
  Fields fields_;
  GridAssembler grids_;
  bool in_other_section_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_TEXT_PARSER_H_
