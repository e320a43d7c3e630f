// Turns a chunk's records, and what a command found out about them, into text.
#ifndef NINEFOLD_ENGINE_IO_WRITE_PRINTER_H_
#define NINEFOLD_ENGINE_IO_WRITE_PRINTER_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/core/transform.h"
#include "engine/io/chunk.h"
#include "engine/io/input.h"

namespace ninefold {

enum class Format { kLine, kCsv, kJsonl, kGrid, kNpy };

struct Style {
  Format format = Format::kLine;
  std::optional<char> blank = {};  // default: '.', or the input's own where a row is rewritten

  // The names of the command's own fields, which csv and jsonl append to the input's.
  std::vector<std::string> fields = {};

  // Set by filters and shuffle, which print with Row or Rewritten. The line format then starts with
  // the input's header.
  bool keeps_rows = false;

  // Such a command writes the records of a document as one JSON list, and not a line for each.
  bool json_list = false;
};

// Goes into jsonl as it is, and into the other formats as text.
struct RawJson {
  std::string_view text;
};

// One of a command's own fields: nothing (empty in csv, null in jsonl), a grid, text or a number.
using Value = std::variant<std::monostate, GridView, std::string_view, std::uint64_t, double,
                           const Candidates*, RawJson>;

// A record's grid or pencil marks.
Value PuzzleOf(const Chunk& chunk, std::size_t i);

// In the order of Style::fields.
using Values = absl::Span<const Value>;

class FieldWriter;
class Splicer;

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
  //   npy         the first grid of `line`, or zeros
  //   csv, jsonl  the input's fields, then `own`
  void Result(std::size_t i, Values line, Values own);

  // A record that a filter keeps. In the line format it is the row as it came. A record of a
  // document becomes a line of JSON if it has fields, and any other is its puzzle and its label. A
  // malformed record prints nothing.
  void Row(std::size_t i, Values own = {});

  // A malformed record as it came, for a filter that was asked for those.
  void MalformedRow(std::size_t i, Values own);

  // As Row, with the puzzle and all its labels transformed.
  void Rewritten(std::size_t i, const Transform& change, Values own = {});

  // For a command that may print without bound: call it before each row. Once much is printed, it
  // hands text() to the drain. False if there is none yet, or it failed: the command must stop.
  bool MakeRoom() { return text_.size() < kMostHeld || Drain(); }
  bool Drain();  // the same, however little is printed
  void set_drain(std::function<absl::Status(std::string_view)> drain) { drain_ = std::move(drain); }

  // Fails if the drain did, or something could not be said in the format.
  const absl::Status& status() const { return status_; }

  const Style& style() const { return style_; }

  // What was printed since Start. A command may append to it.
  Text& text() { return text_; }

 private:
  static constexpr std::size_t kMostHeld = 4 << 20;

  void PrintRecord(std::size_t i, const Transform* change, Values own);
  void PrintValues(Values values);
  void Append(const Value& value);
  void PrintBytes(Values values);
  void PrintLine(Values values);
  void PrintDrawn(Values values);

  Style style_;
  const Chunk* chunk_ = nullptr;
  std::size_t record_ = 0;  // that is being printed
  Text text_;
  Text json_;
  std::shared_ptr<const Layout> layout_;
  std::unique_ptr<FieldWriter> fields_;
  std::unique_ptr<Splicer> splicer_;
  std::function<absl::Status(std::string_view)> drain_;
  absl::Status status_;
};

// What the reader must keep for an output of this style.
void AskFor(const Style& style, Input& input);

// Whether a filter writes the records of such a file as JSON.
bool FiltersAsJson(const Layout& layout, const Style& style);

// What comes before the records of one output: the header, once.
class Heading {
 public:
  explicit Heading(Style style) : style_(std::move(style)) {}

  // The text to write before a chunk's. Fails if the chunk's file cannot go under the same header
  // as the earlier ones.
  absl::StatusOr<std::string> Before(const Chunk& chunk);

  // In the npy format, the size of every grid so far.
  Geometry geometry() const { return geometry_.value_or(Geometry()); }

 private:
  Style style_;
  std::shared_ptr<const Layout> first_;
  std::optional<Geometry> geometry_;
};

// What stands before that many grids in the npy format.
inline constexpr std::size_t kNpyHeaderSize = 128;
std::string NpyHeader(std::uint64_t grids, int cells);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_PRINTER_H_
