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

namespace ninefold {
namespace {

// For a file whose lines end in a bare carriage return, as some Mac programs still write.
class ReturnsAsLineFeeds final : public Source {
 public:
  explicit ReturnsAsLineFeeds(Source& source) : source_(source) {}

  absl::StatusOr<std::size_t> Read(char* to, std::size_t most) override {
    absl::StatusOr<std::size_t> count = source_.Read(to, most);
    if (count.ok()) std::replace(to, to + *count, '\r', '\n');
    return count;
  }
  bool Ready(int milliseconds) override { return source_.Ready(milliseconds); }
  std::optional<std::uint64_t> Left() const override { return source_.Left(); }

 private:
  Source& source_;
};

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
    NINEFOLD_ASSIGN_OR_RETURN(std::unique_ptr<Source> source, OpenSource(argument));
    Begin(std::move(source), argument == "-" ? kStandardInputName : argument);
  }
  return absl::OkStatus();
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
  Stream* stream = plain.stream;
  const std::string_view head = stream->ahead();
  if (!OneOf('\n', head) && OneOf('\r', head.substr(0, head.size() - 1))) {
    translator_ = std::make_unique<ReturnsAsLineFeeds>(*stream);
    translated_ = std::make_unique<Stream>(*translator_);
    stream = translated_.get();
    NINEFOLD_RETURN_IF_ERROR(stream->Want(1));
  }
  absl::StatusOr<std::unique_ptr<FileReader>> file = OpenFileReader(*stream, plain.name, input_);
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
