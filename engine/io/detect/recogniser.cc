// Settles a file's layout from its first bytes, and waits for no more of them than it must.
#include <algorithm>

#include "engine/core/errors.h"
#include "engine/core/sizes.h"
#include "engine/core/text.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/detect/header.h"
#include "engine/io/detect/reading.h"
#include "engine/io/documents/documents.h"
#include "engine/io/documents/json_tree.h"
#include "engine/io/file_reader.h"
#include "engine/io/input_limits.h"
#include "engine/io/text/grid_line.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

std::string_view SkipComments(std::string_view text) {
  for (text = Trim(text); IsRemark(text.substr(0, text.find('\n'))); text = Trim(text)) {
    TakeLine(text);
  }
  return text;
}

// A list of 16 cells may as well be a whole 4x4 grid, but the scanner reads those too.
bool IsRowOfSomeSize(std::string_view line) {
  if (line.size() < kCells && LineClassifier().Classify(line).kind == GridLine::kRow) return true;
  std::vector<Word> words;
  SplitWords(line, words);
  const auto is_short = [](const Word& word) { return word.text.size() <= 2; };
  return words.size() != 9 && GeometryOfSide(words.size()) && std::ranges::all_of(words, is_short);
}

// As against a title in brackets, an .sdk's section, a grid's row, or a list as Python prints it.
bool StartsJson(std::string_view text) {
  const std::string_view inside = Trim(text.substr(std::min<std::size_t>(1, text.size())));
  if (text.starts_with('{')) return inside.empty() || OneOf(inside[0], "\"}");
  if (text.starts_with('"')) {  // a string with line breaks; any other is as well a quoted field
    const std::string_view line = TakeLine(text);
    return line.find("\\n") != kNowhere && IsJson(line);
  }
  if (!text.starts_with('[')) return false;
  const std::string_view line = text.substr(0, std::min(text.find('\n'), std::size_t{300}));
  const bool row = !inside.starts_with('[') && line.find(']') != kNowhere;
  if (row && IsRowOfSomeSize(line) && line.find('{') == kNowhere) {
    return false;
  }
  if (inside.empty() || OneOf(inside[0], "{\"")) return true;
  // "[1] Easy" is a title, and array literals may have titles or commas between them.
  constexpr int kValuesEnough = 3;
  JsonTree tree;
  std::string_view rest = text.substr(0, text.find('"'));
  for (int i = 0; i < kValuesEnough && !rest.empty(); ++i) {
    if (!OneOf(rest[0], "[{")) return false;
    std::size_t end = 0;
    const absl::Status status = tree.Parse(rest, end);
    if (!status.ok()) return !absl::IsInvalidArgument(status);
    rest = SkipComments(rest.substr(end));
    // One value a line is JSON Lines, in which a broken line is malformed.
    if (i == 0 && !OneOf('\n', text.substr(0, end))) {
      return rest.empty() || OneOf('\n', {text.begin() + end, rest.begin()});
    }
  }
  return true;
}

bool StartsXml(std::string_view text) {
  return text.starts_with("<?xml") || text.starts_with("<!") || text.starts_with("<opensudoku");
}

// Any other XML is text.
bool MayBeOpenSudoku(std::string_view head) {
  const auto has = [head](std::string_view tag) { return head.find(tag) != kNowhere; };
  return has("<opensudoku") || (has("<game ") && has(" data="));
}

// Whether the last quote opens a field.
bool EndsInQuotes(std::string_view text) {
  const std::size_t last = text.rfind('"');
  return CountOf('"', text) % 2 == 1 && (last == 0 || OneOf(text[last - 1], ",;|\t\n"));
}

class Recogniser {
 public:
  Recogniser(Stream& stream, const Layout& base, const Input& input)
      : stream_(stream), base_(base), file_(base.file), input_(input) {}

  OpenedFile Open() {
    NINEFOLD_ASSIGN_OR_RETURN(choice_, ParseLayout(input_.layout));
    base_.pairs = choice_.pairs;
    NINEFOLD_ASSIGN_OR_RETURN(base_.frame.notation, ParseNotation(input_.size));
    if (Is(Layout::kNpy, stream_.ahead().starts_with(kNpyMagic))) {
      NINEFOLD_RETURN_IF_ERROR(CheckNoColumns());
      return ReadNpy(stream_, base_, input_);
    }
    if (stream_.ahead().starts_with(kByteOrderMark)) stream_.Skip(kByteOrderMark.size());
    NINEFOLD_RETURN_IF_ERROR(Gather());
    NINEFOLD_RETURN_IF_ERROR(DiagnoseEncoding(file_, stream_.ahead()));
    while (Lines(SkipComments(Head())) < 1 && !Whole() && size_ <= kLongestLine) {
      NINEFOLD_RETURN_IF_ERROR(Widen());
    }
    const std::string_view start = SkipComments(Head());
    const bool xml = Is(Layout::kXml, StartsXml(start) && MayBeOpenSudoku(Head()));
    if (xml || Is(Layout::kSdk, HasPuzzleSection(Head()))) {
      NINEFOLD_RETURN_IF_ERROR(ReadWhole());
      NINEFOLD_RETURN_IF_ERROR(CheckNoColumns());
      return OpenDocument(xml ? ReadXml : ReadSdk);
    }
    if (choice_.kind == Layout::kJsonLines) return OpenLines(DetectJsonLines);
    return Is(Layout::kJson, StartsJson(start)) ? OpenJson() : OpenLines(DetectText);
  }

 private:
  static constexpr std::size_t kFirstSample = 32 << 10;

  bool Is(Layout::Kind kind, bool looks_so) const {
    return choice_.kind ? choice_.kind == kind : looks_so;
  }
  std::string_view Head() const { return stream_.ahead().substr(0, size_); }
  bool Whole() const { return stream_.ended() && stream_.ahead().size() <= size_; }
  TextSlice Sample() const { return {Whole() ? Head() : WholeLines(Head()), line_, Whole()}; }

  // The line feeds from the start of `part`, which lies in the head, to the head's end.
  std::size_t Lines(std::string_view part) const {
    return part.empty() ? 0 : CountOf('\n', {part.begin(), Head().end()});
  }

  // Fills the head.
  absl::Status Gather() {
    return input_.interactive ? stream_.WantBriefly(size_ + 1) : stream_.Want(size_ + 1);
  }

  // Takes more into the head, and waits for it if need be.
  absl::Status Widen() {
    if (stream_.ahead().size() >= size_) size_ *= 4;
    NINEFOLD_RETURN_IF_ERROR(stream_.Want(std::min(stream_.ahead().size() + 1, size_)));
    return Gather();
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

  // A field that was named is never passed over in silence.
  absl::Status CheckNoColumns() const {
    std::string option;
    if (!input_.replies.empty()) option = "--prediction-column " + input_.replies[0];
    if (!input_.label_column.empty()) option = "--label-column " + input_.label_column;
    if (!input_.column.empty() && input_.column != "1" && input_.column != "puzzle") {
      option = "--column " + input_.column;
    }
    if (option.empty()) return absl::OkStatus();
    return InFile(file_, absl::InvalidArgumentError(option + ": the file has no fields"));
  }

  // JSON Lines if the first line is a value, or if it is broken and the second is an object.
  OpenedFile OpenJson() {
    while (!choice_.kind) {
      std::string_view text = SkipComments(Sample().text);
      const std::string_view first = TakeLine(text);
      const std::string_view second = TakeLine(text);
      const bool objects = first.size() > 2 && first.starts_with('{') && second.starts_with('{') &&
                           !OneOf(Trim(first).back(), "[:");
      const bool value = first.size() <= kLongestLine && IsJson(first);

      // A list on one line is a document if nothing follows, and its items are then the rows.
      const bool alone = Trim(second).empty() && Trim(text).empty();
      const bool may_be_list = alone && (Whole() || input_.wants_rows) && !IsOneRecord(first);
      if ((value && !may_be_list) || (objects && IsJson(second))) return OpenLines(DetectJsonLines);
      if (!alone || Whole() || size_ > kLongestLine) break;
      NINEFOLD_RETURN_IF_ERROR(Widen());
    }
    NINEFOLD_RETURN_IF_ERROR(ReadWhole());
    std::string_view rest = SkipComments(stream_.ahead());
    const std::string_view first = TakeLine(rest);
    if (!choice_.kind && !SkipComments(rest).empty() && IsJson(first)) {  // JSON Lines after all
      NINEFOLD_RETURN_IF_ERROR(CheckLineLengths(stream_.ahead(), file_, 1));
    }
    OpenedFile file = OpenDocument(ReadJson);

    // What has no key in double quotes, or a string in single ones, is YAML or a program's literal.
    const std::string_view document = stream_.ahead();
    const bool text = !choice_.kind && absl::IsInvalidArgument(file.status()) &&
                      (document.find("\":") == kNowhere ||
                       MessageOf(file.status()).find("JSON at '\\'") != kNowhere);
    if (!text) return file;
    OpenedFile lines = OpenLines(DetectText);
    return lines.ok() ? std::move(lines) : std::move(file);
  }

  // Whether the notation changed. `read` tells what a layout with another one makes of the sample.
  absl::StatusOr<bool> SearchNotation(std::string_view sample,
                                      absl::FunctionRef<NotationFit(const Layout&)> read) {
    Layout layout = base_;
    const absl::StatusOr<std::optional<Notation>> found =
        FindNotation(sample, input_.size, [&](const Notation& notation) {
          layout.frame.notation = notation;
          return read(layout);
        });
    if (!found.ok()) return InFile(file_, found.status());
    return *found && std::exchange(base_.frame.notation, **found) != **found;
  }

  OpenedFile OpenDocument(decltype(&ReadJson) read) {
    const std::string_view text = stream_.ahead();
    absl::StatusOr<Document> document = read(text, base_, input_);
    const bool any = document.ok() && document->records.size() > document->records.faults().size();
    if (!base_.notation().IsClassic() ||
        (!any && (document.ok() || absl::IsNotFound(document.status())))) {
      NINEFOLD_ASSIGN_OR_RETURN(const bool changed, SearchNotation(text, [&](const Layout& layout) {
                                  const absl::StatusOr<Document> trial = read(text, layout, input_);
                                  return trial.ok() ? NotationFit::Of(trial->records)
                                                    : NotationFit();
                                }));
      if (changed) document = read(text, base_, input_);
    }
    NINEFOLD_RETURN_IF_ERROR(document.status());
    return ReadRecords(std::move(document->records), std::move(document->layout), input_);
  }

  absl::StatusOr<Reading> Detect(decltype(&DetectText) detect, const TextSlice& sample) {
    absl::StatusOr<Reading> reading = detect(sample, input_, base_);
    const bool classic = base_.notation().IsClassic() && reading.ok() && reading->well_formed() > 0;
    if (classic || size_ > kLongestLine || OneOf('\0', sample.text)) return reading;
    NINEFOLD_ASSIGN_OR_RETURN(
        const bool changed, SearchNotation(sample.text, [&](const Layout& layout) {
          const absl::StatusOr<Reading> trial = detect(sample, input_, layout);
          return trial.ok() ? trial->fit : NotationFit();
        }));
    return changed ? detect(sample, input_, base_) : reading;
  }

  OpenedFile OpenLines(decltype(&DetectText) detect) {
    for (bool skipped_text = false;;) {
      const TextSlice sample = Sample();
      absl::Status status = CheckLineLengths(Head(), file_, line_);
      absl::StatusOr<Reading> reading = status.ok() ? Detect(detect, sample) : status;
      if (!reading.ok() || reading->well_formed() == 0) {
        const bool meant = SeemsMeantAsPuzzles(Head()) || (!base_.notation().IsClassic() &&
                                                           reading.ok() && reading->malformed > 0);
        if (!reading.ok() && (meant || !base_.archived)) {
          if (!meant) NINEFOLD_RETURN_IF_ERROR(DiagnoseContent(file_, sample.text));
          return NamingFile(reading.status());
        }
        NINEFOLD_RETURN_IF_ERROR(DiagnoseContent(file_, sample.text));
        if (!reading.ok()) return NoPuzzle(file_, kNoTextPuzzle);
        if (!meant && detect == DetectText) reading->malformed = 0;
      }
      const bool sure = reading->puzzles > 0 && reading->doubt.ok();
      const bool in_quotes =
          !Whole() && stream_.ahead().size() < size_ && EndsInQuotes(sample.text);
      if (!in_quotes && (sure || (reading->records() > 0 && !MayWiden()))) {
        return Commit(*std::move(reading));
      }
      if (Whole()) {
        if (!skipped_text && (Trim(sample.text).empty() || IsHeaderAlone(sample.text))) {
          return nullptr;
        }
        return NoPuzzle(file_, detect == DetectText ? kNoTextPuzzle : kNoJsonPuzzle);
      }
      if (size_ <= kLongestLine || stream_.ahead().size() < size_) {
        NINEFOLD_RETURN_IF_ERROR(Widen());
        continue;
      }
      // No puzzle in all that. The later half stays, as it may hold the header.
      if (detect != DetectText) return NoPuzzle(file_, kNoJsonPuzzle);
      const std::string_view passed = WholeLines(sample.text.substr(0, kLongestLine + 1));
      skipped_text |= !Trim(passed).empty();
      line_ += CountOf('\n', passed);
      stream_.Skip(passed.size());
      NINEFOLD_RETURN_IF_ERROR(Gather());
    }
  }

  OpenedFile Commit(Reading reading) {
    if (!reading.doubt.ok()) return NamingFile(reading.doubt);
    Layout& layout = reading.layout;
    if (layout.kind == Layout::kGrids) {
      NINEFOLD_RETURN_IF_ERROR(CheckNoColumns());
      // One grid from a slow pipe cannot show whether spacer rows will follow it.
      if (!Whole() && reading.records() < 2 && !choice_.frame &&
          (layout.frame.blanks & kRuleBlanks) != 0) {
        layout.frame.between = Frame::kAnyNumber;
        layout.frame.first_line = reading.first_line;
      }
    }
    return ReadLines(stream_, std::move(layout), input_, line_);
  }

  absl::Status NamingFile(const absl::Status& status) const {
    return MessageOf(status).starts_with(file_ + ":") ? status : InFile(file_, status);
  }

  Stream& stream_;
  Layout base_;
  const std::string& file_;
  const Input& input_;
  LayoutChoice choice_;
  std::size_t size_ = kFirstSample;  // of the head
  std::uint64_t line_ = 1;           // at which the head starts
};

// The first layout of text that finds puzzles in all of a file that was refused, and no fault.
std::string LayoutThatReads(std::string_view text, bool whole, const Layout& base, Input input) {
  if (!whole || text.size() > kLongestLine) return "";
  for (const char* layout :
       {"jsonl", "lines", "csv", "tsv", "semicolons", "spaces", "colons", "bars", "grids"}) {
    const auto detect = (input.layout = layout) == "jsonl" ? DetectJsonLines : DetectText;
    const absl::StatusOr<Reading> reading = detect({text, 1, true}, input, base);
    if (reading.ok() && reading->doubt.ok() && reading->puzzles > 0 && reading->malformed == 0) {
      return layout;
    }
  }
  return "";
}

}  // namespace

OpenedFile OpenFileReader(Stream& stream, const Layout& base, const Input& input) {
  OpenedFile file = Recogniser(stream, base, input).Open();
  const bool refused = absl::IsInvalidArgument(file.status()) || absl::IsNotFound(file.status());
  if (!refused || base.archived || MessageOf(file.status()).find("--") != kNowhere) return file;
  const std::string layout = LayoutThatReads(stream.ahead(), stream.ended(), base, input);
  if (layout.empty()) return file;
  return absl::Status(file.status().code(),
                      MessageOf(file.status()) + "; --layout " + layout + " reads it");
}

}  // namespace ninefold
