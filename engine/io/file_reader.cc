// Recognises a file's layout from its first bytes, and waits for no more of them than it must.
#include "engine/io/file_reader.h"

#include <algorithm>

#include "engine/core/errors.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/detect/sample.h"
#include "engine/io/documents/json_finder.h"
#include "engine/io/documents/json_lines.h"
#include "engine/io/input_limits.h"
#include "engine/io/text/cells.h"
#include "engine/io/text/grid_line.h"
#include "engine/io/text/text.h"
#include "engine/io/text/text_parser.h"

namespace ninefold {
namespace {

using OpenedReader = absl::StatusOr<std::unique_ptr<FileReader>>;

std::string_view SkipComments(std::string_view text) {
  for (text = Trim(text); IsComment(text); text = Trim(text)) TakeLine(text);
  return text;
}

// As against a title in brackets, an .sdk's section, or a grid's row printed as a list.
bool StartsJson(std::string_view text) {
  const std::string_view line = Trim(text.substr(0, std::min(text.find('\n'), std::size_t{300})));
  const std::string_view inside = Trim(text.substr(std::min<std::size_t>(1, text.size())));
  if (text.starts_with('{')) return inside.empty() || OneOf(inside[0], "\"}");
  if (!text.starts_with('[')) return false;
  const bool spaced = line.find(',') == kNowhere && line.find('"') == kNowhere;
  const bool row = !inside.starts_with('[') && line.find(']') != kNowhere;
  if ((spaced || row) && ReadGridLine(line, false)) return false;
  if (inside.empty() || OneOf(inside[0], "[{\"]") || inside.starts_with("null")) return true;
  const std::size_t after = inside.find_first_not_of("0123456789. \r\n");
  return IsDigit(inside[0]) && (after == kNowhere || inside[after] == ',');
}

bool StartsXml(std::string_view text) {
  return text.starts_with("<?xml") || text.starts_with("<!") || text.starts_with("<opensudoku") ||
         text.starts_with("<html");
}

class Recogniser {
 public:
  Recogniser(Stream& stream, const std::string& file, const Input& input)
      : stream_(stream), file_(file), input_(input) {}

  OpenedReader Open() {
    if (const auto cause = DiagnoseEncoding(stream_.ahead())) return NoPuzzle(file_, cause);
    if (stream_.ahead().starts_with(kByteOrderMark)) stream_.Skip(kByteOrderMark.size());
    NINEFOLD_RETURN_IF_ERROR(stream_.Gather(size_));
    while (Lines(SkipComments(Head())) < 1 && !Whole() && size_ <= kLongestLine) {
      NINEFOLD_RETURN_IF_ERROR(Widen());
    }
    const std::string_view start = SkipComments(stream_.ahead());
    if (StartsXml(start)) {
      NINEFOLD_RETURN_IF_ERROR(ReadWhole());
      return ReadXml(stream_.ahead(), file_);
    }
    return StartsJson(start) ? OpenJson() : OpenText();
  }

 private:
  static constexpr std::size_t kFirstSample = 32 << 10;

  std::string_view Head() const { return stream_.ahead().substr(0, size_); }
  bool Whole() const { return stream_.ended() && stream_.ahead().size() <= size_; }
  std::string_view SampleLines() const { return Whole() ? Head() : WholeLines(Head()); }

  // The line feeds from the start of `part`, which lies in the head, to the head's end.
  std::size_t Lines(std::string_view part) const {
    return part.empty() ? 0 : CountOf('\n', {part.begin(), Head().end()});
  }

  // Takes more into the head, and waits for it if need be.
  absl::Status Widen() {
    if (stream_.ahead().size() >= size_) size_ *= 4;
    NINEFOLD_RETURN_IF_ERROR(stream_.Want(std::min(stream_.ahead().size() + 1, size_)));
    return stream_.Gather(size_);
  }

  // Whether a doubt is worth a wait that the writer of a pipe would hardly notice.
  bool MayWiden() {
    constexpr int kMilliseconds = 200;
    return !Whole() && size_ <= kLongestLine &&
           (stream_.ahead().size() > size_ || stream_.MoreSoon(kMilliseconds));
  }

  absl::Status ReadWhole() {
    if (stream_.Left().value_or(0) <= kLargestDocument) {
      NINEFOLD_RETURN_IF_ERROR(stream_.Want(kLargestDocument + 1));
      if (stream_.ahead().size() <= kLargestDocument) return absl::OkStatus();
    }
    return InFile(file_, DocumentTooLarge());
  }

  // JSON Lines if the first line is a value, or if it is broken and the second is an object.
  OpenedReader OpenJson() {
    for (;;) {
      std::string_view text = SkipComments(SampleLines());
      const std::string_view first = TakeLine(text);
      if (first.size() <= kLongestLine && IsJson(first)) return OpenJsonLines();
      const std::string_view second = TakeLine(text);
      const bool objects = first.size() > 2 && first.starts_with('{') && second.starts_with('{') &&
                           !OneOf(Trim(first).back(), "[:");
      if (objects && IsJson(second)) return OpenJsonLines();
      if (!second.empty() || Whole() || size_ > kLongestLine) break;
      NINEFOLD_RETURN_IF_ERROR(Widen());
    }
    NINEFOLD_RETURN_IF_ERROR(ReadWhole());
    std::string_view rest = SkipComments(stream_.ahead());
    const std::string_view first = TakeLine(rest);
    if (!SkipComments(rest).empty() && IsJson(first)) {  // JSON Lines after all
      NINEFOLD_RETURN_IF_ERROR(CheckLineLengths(stream_.ahead(), file_, 1));
    }
    return ReadJson(stream_.ahead(), file_, input_);
  }

  OpenedReader OpenJsonLines() {
    for (;;) {
      NINEFOLD_RETURN_IF_ERROR(CheckLineLengths(Head(), file_, 1));
      NINEFOLD_ASSIGN_OR_RETURN(auto parser, JsonLinesParser::Settle(SampleLines(), file_, input_));
      if (parser->found()) return ReadLines(stream_, std::move(parser), 1);
      if (const auto cause = DiagnoseContent(SampleLines())) return NoPuzzle(file_, cause);
      if (parser->meant() && !MayWiden()) return ReadLines(stream_, std::move(parser), 1);
      if (Whole() || size_ > kLongestLine) return NoPuzzle(file_, NoJsonPuzzle(input_));
      NINEFOLD_RETURN_IF_ERROR(Widen());
    }
  }

  OpenedReader OpenText() {
    for (bool skipped_text = false;;) {
      NINEFOLD_RETURN_IF_ERROR(CheckLineLengths(Head(), file_, line_));
      const std::string_view sample = SampleLines();
      absl::StatusOr<TextPlan> plan = Settle(sample, line_, file_, input_);
      if (!plan.ok()) return InFile(file_, plan.status());
      const auto [puzzles, malformed] = plan->found ? std::pair(1, 0) : Try(*plan, sample);
      if (puzzles == 0) {
        if (const auto cause = DiagnoseContent(sample)) return NoPuzzle(file_, cause);
      }
      const bool sure = puzzles > 0 && (plan->firm || !plan->found);
      if (sure || (puzzles + malformed > 0 && !MayWiden())) {
        const auto settled = std::make_shared<const TextPlan>(*std::move(plan));
        return ReadLines(stream_, std::make_shared<TextParser>(settled), line_);
      }
      if (Whole()) {
        const bool empty = Trim(sample).empty() || IsHeaderAlone(sample);
        if (empty && !skipped_text) return nullptr;
        return NoPuzzle(file_, std::nullopt);
      }
      if (size_ > kLongestLine && stream_.ahead().size() >= size_) {
        // No puzzle in all that. The later half stays, as it may hold the header.
        const std::string_view passed = WholeLines(sample.substr(0, kLongestLine + 1));
        skipped_text |= !Trim(passed).empty();
        line_ += CountOf('\n', passed);
        stream_.Skip(passed.size());
        NINEFOLD_RETURN_IF_ERROR(stream_.Gather(size_));
      } else {
        NINEFOLD_RETURN_IF_ERROR(Widen());
      }
    }
  }

  // How many well-formed and malformed records a plan finds in the sample.
  std::pair<int, int> Try(TextPlan& plan, std::string_view sample) const {
    // With no puzzle beside it to be a rule between, a line of 81 dashes is the empty grid.
    if (IsRule(Trim(sample.substr(0, kCells))) ? sample.find_first_of("123456789") == kNowhere
                                               : Whole() && IsHeaderAlone(sample)) {
      plan.blank_known = false;
    }
    TextParser parser(std::make_shared<const TextPlan>(plan));
    Chunk chunk;
    chunk.Reset(parser.table());
    parser.Parse(sample, line_, Whole(), chunk).IgnoreError();
    return {chunk.size() - chunk.faults().size(), chunk.faults().size()};
  }

  Stream& stream_;
  const std::string& file_;
  const Input& input_;
  std::size_t size_ = kFirstSample;  // of the head
  std::uint64_t line_ = 1;           // at which the head starts
};

}  // namespace

absl::StatusOr<std::unique_ptr<FileReader>> OpenFileReader(Stream& stream, const std::string& file,
                                                           const Input& input) {
  return Recogniser(stream, file, input).Open();
}

}  // namespace ninefold
