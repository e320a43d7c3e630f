#include "engine/io/reader.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"
#include "engine/io/write/record_fields.h"

namespace ninefold {
namespace {

bool Stat(const std::string& file, struct stat& info) {
  return (file == "-" ? fstat(STDIN_FILENO, &info) : stat(file.c_str(), &info)) == 0;
}

// An argument that names no file is a puzzle if it is one, or nearly.
bool IsPuzzleArgument(const std::string& argument) {
  struct stat info = {};
  return !Stat(argument, info) && !OneOf('/', argument) &&
         (ResemblesPuzzleRow(argument) || CountOf('\n', argument) >= 8);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Reader>> Reader::Open(const Input& input) {
  NINEFOLD_RETURN_IF_ERROR(ParseLayout(input.layout).status());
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
  unpacker_ = std::make_unique<Unpacker>(*source_, name);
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
    if (input_.wants_every_name) FindJsonNames(argument);
    NINEFOLD_ASSIGN_OR_RETURN(std::unique_ptr<Source> source, OpenSource(argument));
    Begin(std::move(source), argument == "-" ? kStandardInputName : argument);
  }
  return absl::OkStatus();
}

// A CSV's header comes first, so a key that is new late in a JSON Lines file takes a pass of its
// own. Any error is met again in the second.
void Reader::FindJsonNames(const std::string& path) {
  constexpr std::size_t kChunk = 4096;
  input_.json_names.clear();
  struct stat info = {};
  if (path == "-" || !Stat(path, info) || !S_ISREG(info.st_mode)) return;
  Reader first(input_);
  first.input_.files = {path};
  first.input_.wants_every_name = false;
  std::optional<Layout> layout;
  for (RawChunk raw; first.Next(kChunk, raw).value_or(false);) {
    if (raw.chunk.layout().kind != Layout::kJsonLines) return;
    if (!layout) layout = raw.chunk.layout();
    AddJsonNames(raw.chunk, *layout);
  }
  if (layout) input_.json_names = layout->names;
}

absl::Status Reader::OpenNextFile() {
  NINEFOLD_ASSIGN_OR_RETURN(const std::optional<PlainFile> plain, unpacker_->Next());
  if (plain) return OpenFile(*plain);
  unpacker_.reset();
  if (any_puzzles_ || skipped_.size() == skipped_before_) return absl::OkStatus();
  std::string cause = "no member of the archive holds one";
  for (const std::string& member : absl::MakeConstSpan(skipped_).subspan(skipped_before_, 20)) {
    if (member.find(":xl/workbook.xml:") != kNowhere) {
      return NoPuzzle(name_, "it is an Excel workbook; save the sheet as CSV");
    }
    absl::StrAppend(&cause, "\n  ", member);
  }
  return NoPuzzle(name_, cause);
}

absl::Status Reader::OpenFile(const PlainFile& plain) {
  NINEFOLD_ASSIGN_OR_RETURN(Stream* const stream, decoded_.Open(*plain.stream, plain.name));
  OpenedFile file =
      OpenFileReader(*stream, {.file = plain.name, .archived = plain.archived}, input_);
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
