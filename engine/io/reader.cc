#include "engine/io/reader.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/columns.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/label_file.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

bool Stat(const std::string& file, struct stat& info) {
  return (file == "-" ? fstat(STDIN_FILENO, &info) : stat(file.c_str(), &info)) == 0;
}

// An argument that names no file is a puzzle if it is one, or nearly.
bool IsPuzzleArgument(const std::string& argument) {
  struct stat info = {};
  return !Stat(argument, info) && !OneOf('/', argument) &&
         (ResemblesPuzzleRow(argument) || CountOf('\n', argument) >= 3 ||
          IsWordOfSomeSize(argument));
}

}  // namespace

absl::StatusOr<std::unique_ptr<Reader>> Reader::Open(const Input& input) {
  NINEFOLD_RETURN_IF_ERROR(ParseLayout(input.layout).status());
  NINEFOLD_RETURN_IF_ERROR(ParseNotation(input.size).status());
  if (!input.label_file.empty() && input.files.size() > 1) {
    return absl::InvalidArgumentError("--labels goes with one file of puzzles");
  }
  std::unique_ptr<Reader> reader(new Reader(input));
  if (input.files.empty()) reader->input_.files = {"-"};
  reader->total_bytes_ = 0;
  for (const std::string& file : reader->input_.files) {
    if (IsPuzzleArgument(file)) continue;
    struct stat info = {};
    if (!Stat(file, info)) return SystemError(file == "-" ? kStandardInputName : file, "read");
    if (!S_ISREG(info.st_mode)) reader->total_bytes_.reset();
    if (reader->total_bytes_) *reader->total_bytes_ += info.st_size;
  }
  return reader;
}

Reader::Reader(std::unique_ptr<Source> source, const std::string& name, Input input)
    : input_(std::move(input)), next_argument_(input_.files.size()) {
  Begin(std::move(source), name);
}

absl::StatusOr<std::size_t> Reader::Look(std::size_t lookahead) {
  for (;;) {
    if (file_) {
      NINEFOLD_ASSIGN_OR_RETURN(const std::size_t left, file_->Look(lookahead));
      if (left > 0) return left;
      file_.reset();
    }
    if (!unpacker_ && next_argument_ == input_.files.size()) return 0;
    NINEFOLD_RETURN_IF_ERROR(unpacker_ ? OpenNextFile() : BeginNextArgument());
  }
}

absl::Status Reader::Take(std::size_t records, RawChunk& raw) {
  raw.TakeLabelsFrom(labels_);
  return file_->Take(records, raw);
}

absl::StatusOr<bool> Reader::Next(std::size_t records, RawChunk& raw) {
  NINEFOLD_ASSIGN_OR_RETURN(const std::size_t left, Look(0));
  if (left == 0) return false;
  NINEFOLD_RETURN_IF_ERROR(Take(records, raw));
  NINEFOLD_RETURN_IF_ERROR(raw.Finish());
  return true;
}

std::optional<double> Reader::Fraction() const {
  if (total_bytes_.value_or(0) == 0) return std::nullopt;
  return static_cast<double>(begun_bytes_ - std::min(begun_bytes_, source_->Left().value_or(0))) /
         static_cast<double>(*total_bytes_);
}

void Reader::Begin(std::unique_ptr<Source> source, const std::string& name) {
  source_ = std::move(source);
  stream_ = std::make_unique<Stream>(*source_);
  unpacker_ = std::make_unique<Unpacker>(*stream_, name);
  begun_bytes_ += source_->Left().value_or(0);
  name_ = name;
  skipped_before_ = skipped_.size();
  any_puzzles_ = false;
}

absl::Status Reader::BeginNextArgument() {
  const std::string& argument = input_.files[next_argument_++];
  if (IsPuzzleArgument(argument)) {
    Begin(SourceOf(argument), "<argument>");
  } else {
    NINEFOLD_ASSIGN_OR_RETURN(std::unique_ptr<Source> source,
                              OpenSource(argument, input_.reads_in_parallel));
    Begin(std::move(source), argument == "-" ? kStandardInputName : argument);
    if (input_.wants_every_name) return FindColumns(argument);
  }
  return absl::OkStatus();
}

// A CSV's header comes first, so columns that start late take a pass of their own. It covers all of
// a file of JSON Lines, the start of any other file, and what a pipe has ready. Any error is met
// again in the second pass.
absl::Status Reader::FindColumns(const std::string& path) {
  constexpr std::size_t kMostHeld = 16 << 20;
  constexpr std::size_t kRecordsEnough = 1 << 15;
  std::unique_ptr<Source> source;
  if (path != "-" && source_->Left()) {
    NINEFOLD_ASSIGN_OR_RETURN(source, OpenSource(path));
  } else {
    NINEFOLD_RETURN_IF_ERROR(input_.interactive ? stream_->WantBriefly(kMostHeld)
                                                : stream_->Want(kMostHeld));
    source = SourceOf(std::string(stream_->ahead()));
  }
  Input input = input_;
  input.wants_places = false;
  input.label_file = "";
  Reader first(std::move(source), name_, input);
  columns_.clear();
  std::size_t records = 0;
  for (RawChunk raw; records < kRecordsEnough && first.Next(4096, raw).value_or(false);) {
    const Layout& layout = raw.chunk.layout();
    if (!layout.HasRows() && layout.kind != Layout::kGrids) break;  // it knows all its columns
    NoteColumns(raw.chunk, columns_.try_emplace(layout.file, layout).first->second);
    records += layout.kind == Layout::kJsonLines ? 0 : raw.chunk.size();
  }
  return absl::OkStatus();
}

absl::Status Reader::OpenNextFile() {
  if (arrays_.HasNext()) return OpenArray();
  if (!member_) {
    NINEFOLD_ASSIGN_OR_RETURN(member_, unpacker_->Next());
  }

  // The arrays of an archive wait for each other, as one may be another's labels.
  if (member_ && member_->archived && member_->stream->ahead().starts_with(kNpyMagic)) {
    return arrays_.Add(*std::exchange(member_, {}), input_.size, skipped_);
  }
  NINEFOLD_RETURN_IF_ERROR(arrays_.AssignRoles(input_));
  if (arrays_.HasNext()) return absl::OkStatus();
  if (member_) return OpenFile(*std::exchange(member_, {}));
  unpacker_.reset();
  if (any_puzzles_ || skipped_.size() == skipped_before_) return absl::OkStatus();
  std::string cause = "no member of the archive holds one";
  for (const std::string& member : absl::MakeConstSpan(skipped_).subspan(skipped_before_, 20)) {
    absl::StrAppend(&cause, "\n  ", member);
  }
  return NoPuzzle(name_, cause);
}

absl::Status Reader::OpenArray() {
  NINEFOLD_ASSIGN_OR_RETURN(const ArchivedArrays::Opened array, arrays_.Next(input_.size));
  labels_ = array.labels;
  any_puzzles_ = true;
  NINEFOLD_ASSIGN_OR_RETURN(file_, ReadNpy(*array.puzzles.stream, BaseOf(array.puzzles), input_));
  return absl::OkStatus();
}

Layout Reader::BaseOf(const PlainFile& plain) const {
  Layout base = {.file = plain.name, .archived = plain.archived};
  if (const auto found = columns_.find(plain.name); found != columns_.end()) {
    base.surveyed = std::make_shared<Layout>(found->second);
  }
  if (labels_) base.label_file = labels_->name();
  return base;
}

absl::Status Reader::OpenFile(const PlainFile& plain) {
  if (plain.name.find(":xl/") != kNowhere && plain.name.ends_with(".xml")) {
    return NoPuzzle(name_, "it is an Excel workbook; save the sheet as CSV");
  }
  labels_ = nullptr;
  if (!input_.label_file.empty()) {
    NINEFOLD_ASSIGN_OR_RETURN(labels_, LabelFile::Open(input_.label_file, input_.size));
  }
  NINEFOLD_ASSIGN_OR_RETURN(Stream* const stream, decoded_.Open(*plain.stream, plain.name));
  OpenedFile file = OpenFileReader(*stream, BaseOf(plain), input_);
  if (plain.archived && absl::IsNotFound(file.status())) {
    skipped_.emplace_back(file.status().message());
    return absl::OkStatus();
  }
  NINEFOLD_ASSIGN_OR_RETURN(file_, std::move(file));
  any_puzzles_ |= file_ != nullptr;
  return absl::OkStatus();
}

bool Reads(const Input& input, const std::string& path) {
  struct stat target = {};
  if (path == "-" || !Stat(path, target) || !S_ISREG(target.st_mode)) return false;
  const auto same = [&](const std::string& file) {
    struct stat info = {};
    return Stat(file, info) && info.st_dev == target.st_dev && info.st_ino == target.st_ino;
  };
  return input.files.empty() ? same("-")
                             : std::any_of(input.files.begin(), input.files.end(), same);
}

}  // namespace ninefold
