#include <algorithm>
#include <utility>

#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/documents/documents.h"
#include "engine/io/documents/json_records.h"
#include "engine/io/text/common_rows.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

// The last byte of the first value. With `from`, the first comma after that place that stands
// between two values, or else the bracket that closes them all.
std::size_t EndOfValues(std::string_view text, std::size_t from) {
  int depth = 0;
  std::size_t at = 0;

  // Arrays of cells have no strings, so their brackets need only be counted.
  if (const std::string_view plain = text.substr(0, from);
      from < text.size() && plain.find('"') == kNowhere) {
    depth = static_cast<int>(CountOf('[', plain) - CountOf(']', plain));
    at = from;
  }
  for (; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      // A quote ends the string unless it has an odd number of backslashes before it.
      do {
        at = std::min(text.find('"', at + 1), text.size());
      } while (at < text.size() && (at - text.find_last_not_of('\\', at - 1)) % 2 == 0);
    }
    depth += ((c | 0x20) == '{' ? 1 : 0) - ((c | 0x20) == '}' ? 1 : 0);  // square ones too
    if (depth <= 0 && (depth < 0 || (at >= from && OneOf(c, from > 0 ? "," : "]}\"\n")))) return at;
  }
  return text.size();
}

class DocumentReader {
 public:
  DocumentReader(std::string_view document, Layout layout, const Input& input)
      : document_(document),
        layout_(std::move(layout)),
        input_(input),
        records_(ChunkOf(layout_)),
        builder_(input, records_),
        values_(input, builder_, &layout_) {}

  // Most long documents are one list of records. A part at a time, that stays in the cache. False
  // if the document is anything else, or has a fault.
  bool ReadListInParts() {
    constexpr std::size_t kPart = 64 << 10;
    std::string_view rest = Trim(document_);
    if (rest.size() < 4 * kPart || rest[0] != '[') return false;
    CommonRows common_items(builder_, ',');
    while (rest.size() > 1) {
      // The last part is always parsed, as it ends the list.
      std::string_view items = rest.substr(1, rest.size() - std::min(rest.size(), kPart));
      LineAt(items.data());
      common_items.Take(items, line_);
      counted_ = items.data();
      rest = {items.begin() - 1, rest.end()};

      const bool lesson = !builder_.keeps_fields() && common_items.WantsLesson();
      values_.tree().set_keeps_places(lesson || builder_.keeps_places());
      const std::size_t end =
          1 + EndOfValues(rest.substr(1), rest.size() < 2 * kPart ? rest.size() : kPart);
      if (end >= rest.size() || rest[end] != (end + 1 < rest.size() ? ',' : ']')) return false;
      if (!values_.tree().ParseItems(rest.substr(0, end + 1)).ok()) return false;
      const JsonNode& list = values_.tree().root();
      if (list.puzzles < 2 || IsChat(list)) return false;
      Add();
      if (lesson) LearnLastItem(rest.substr(0, end), common_items);
      rest.remove_prefix(end);
    }
    return true;
  }

  // simdjson indexes all the text that it is given, so each of many values must come alone.
  absl::Status ReadValues() {
    bool first = true;
    for (std::string_view rest = Trim(document_); !rest.empty(); rest = Trim(rest)) {
      if (OneOf(rest[0], "#/") && IsRemark(rest.substr(0, rest.find('\n')))) {
        TakeLine(rest);
        continue;
      }
      const bool later = !std::exchange(first, false);
      std::size_t end = later ? EndOfValues(rest, 0) + 1 : rest.size();
      const absl::Status status = values_.tree().Parse(rest.substr(0, end), end);
      const bool stray =
          later && status.ok() && rest[0] != '{' &&
          (values_.tree().root().grids == 0 || (rest[0] != '[' && Trim(document_)[0] != '"'));
      if (stray && records_.size() > 0) {
        return AtLine(layout_.file, LineAt(rest.data()),
                      absl::InvalidArgumentError(Excerpt(TakeLine(rest)) + " follows the JSON"));
      }
      rest.remove_prefix(end);
      if (!status.ok()) {
        NINEFOLD_RETURN_IF_ERROR(CheckIsText(document_, layout_.file, 1));
        const bool unrelated =
            layout_.archived && records_.size() == 0 && !SeemsMeantAsPuzzles(document_);
        if (unrelated) return NoPuzzle(layout_.file, MessageOf(status));
        return AtLine(layout_.file, LineAt(rest.data()), status);
      }
      Add();
    }
    return absl::OkStatus();
  }

  absl::StatusOr<Document> Finish() {
    if (records_.size() > 0) NINEFOLD_RETURN_IF_ERROR(InFile(layout_.file, values_.CheckOptions()));
    if (records_.size() == records_.faults().size()) {
      NINEFOLD_RETURN_IF_ERROR(DiagnoseContent(layout_.file, document_));
      if (records_.size() == 0) return NoPuzzle(layout_.file, kNoJsonPuzzle);
    }
    return Document{std::move(records_), std::move(layout_)};
  }

 private:
  static Chunk ChunkOf(const Layout& layout) {
    Chunk chunk;
    chunk.Reset(std::make_shared<Layout>(layout));
    return chunk;
  }

  void Add() {
    values_.Add({}, [this](const char* at) { return LineAt(at); });
  }

  // `part` is the text of the items that were just added, up to the comma after them.
  void LearnLastItem(std::string_view part, CommonRows& common_items) {
    const JsonNode* last = nullptr;
    for (const JsonNode& item : values_.tree().root()) last = &item;
    const auto is_its_grid = [last](const Part& each) {
      return each.contents.kind != Contents::kNothing && LiesIn(each.field.raw, last->raw);
    };
    const bool one_record = values_.roles().puzzles == 1 && last->grids > 0 &&
                            std::ranges::count_if(values_.parts(), is_its_grid) == last->grids;
    if (!one_record || records_.record(records_.size() - 1).malformed) return;
    const std::size_t comma = part.rfind(',', last->raw.data() - part.data());
    common_items.Learn(part.substr(comma + 1), '"', values_.parts(), values_.roles());
  }

  std::uint64_t LineAt(const char* at) {
    at = std::max(at, counted_);
    return line_ += CountOf('\n', {std::exchange(counted_, at), at});
  }

  std::string_view document_;
  Layout layout_;
  const Input& input_;
  Chunk records_;
  RecordBuilder builder_;
  JsonRecords values_;
  const char* counted_ = document_.data();
  std::uint64_t line_ = 1;
};

}  // namespace

absl::StatusOr<Document> ReadJson(std::string_view document, Layout layout, const Input& input) {
  BeginJson(Layout::kJson, document.substr(0, 32 << 10), layout);
  if (DocumentReader reader(document, layout, input); reader.ReadListInParts()) {
    return reader.Finish();
  }
  DocumentReader reader(document, layout, input);
  NINEFOLD_RETURN_IF_ERROR(reader.ReadValues());
  return reader.Finish();
}

}  // namespace ninefold
