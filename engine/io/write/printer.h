// Turns a chunk's records, and what a command found out about them, into text.
#ifndef NINEFOLD_ENGINE_IO_WRITE_PRINTER_H_
#define NINEFOLD_ENGINE_IO_WRITE_PRINTER_H_

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/io/chunk.h"

namespace ninefold {

enum class Format { kLine, kCsv, kJsonl, kGrid };

struct Style {
  Format format = Format::kLine;
  std::optional<char> blank = {};  // default: '.', or the input's own where a row is rewritten

  // The names of the command's own fields, which csv and jsonl append to the input's.
  std::vector<std::string> fields = {};

  // Set by filters and shuffle, which print with Row or Rewritten. The line format then starts with
  // the input's header.
  bool keeps_rows = false;
};

// One of a command's own fields: nothing (empty in csv, null in jsonl), a grid, text or a number.
using Value = std::variant<std::monostate, const Grid*, std::string_view, std::uint64_t, double>;

// In the order of Style::fields.
using Values = std::initializer_list<Value>;

class FieldWriter;
struct RecordView;

class Printer {
 public:
  explicit Printer(Style style);
  Printer(Printer&& other) noexcept;
  ~Printer();

  // Empties text(). `i` below counts the records of this chunk.
  void Start(const Chunk& chunk);

  // A command's answer for a record, which may be malformed.
  //   line        `line`, separated by spaces, leaving out those that are nothing
  //   grid        the first grid of `line`, drawn, under a comment with the rest
  //   csv, jsonl  the input's fields, then `own`
  void Result(std::size_t i, Values line, Values own);

  // A record that a filter keeps. In the line format it is the row as it came, or the puzzle if the
  // input is not rows. A malformed record prints nothing.
  void Row(std::size_t i, Values own = {});

  // A malformed record as it came, for a filter that was asked for those.
  void MalformedRow(std::size_t i, Values own);

  // As Row, with another puzzle and, unless it is null, another label in place of the record's.
  void Rewritten(std::size_t i, const Grid& puzzle, const Grid* label, Values own = {});

  const Style& style() const { return style_; }

  // What was printed since Start. A command may append to it.
  Text& text() { return text_; }

 private:
  void PrintFields(const RecordView& view, bool changed, Values own);
  void PrintLine(Values values);
  void PrintDrawn(Values values);

  Style style_;
  const Chunk* chunk_ = nullptr;
  Text text_;
  Text rewritten_;
  std::unique_ptr<FieldWriter> fields_;
};

// What comes before the records of one output: the header, once.
class Heading {
 public:
  explicit Heading(Style style) : style_(std::move(style)) {}

  // The text to write before a chunk's. Fails if the chunk's file cannot go under the same header
  // as the earlier ones.
  absl::StatusOr<std::string> Before(const Chunk& chunk);

 private:
  Style style_;
  std::shared_ptr<const Table> first_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_PRINTER_H_
