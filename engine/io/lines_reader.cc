// Cuts a stream into runs of whole lines. This is the serial part of reading, so it only counts
// line feeds, and bytes go from the kernel straight into the chunk.
#include <algorithm>
#include <limits>
#include <utility>

#include "engine/core/errors.h"
#include "engine/io/file_reader.h"
#include "engine/io/input_limits.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

class LinesReader final : public FileReader {
 public:
  LinesReader(Stream& stream, std::shared_ptr<LineParser> parser, std::uint64_t first_line)
      : stream_(stream), parser_(std::move(parser)), line_(first_line) {
    const std::string_view sample = WholeLines(stream.ahead().substr(0, 32 << 10));
    const bool grids = parser_->table()->layout == Layout::kLoose && !parser_->table()->json;
    lines_per_record_ = grids ? 10 : 1;
    Measure(sample.size(), CountOf('\n', sample));
  }

  absl::StatusOr<std::size_t> Look(std::size_t lookahead) override {
    if (finished_) return 0;
    const std::size_t wanted = std::min(lookahead * record_size_, 4 * kLargestChunk);
    if (!stream_.Left()) {
      NINEFOLD_RETURN_IF_ERROR(stream_.Want(1));
      NINEFOLD_RETURN_IF_ERROR(stream_.Gather(wanted));
    }
    const std::size_t ahead = stream_.ahead().size();
    const std::optional<std::uint64_t> left =
        ahead < wanted && !stream_.Left() ? ahead : stream_.Left();
    return left ? *left / record_size_ + 1 : std::numeric_limits<std::size_t>::max();
  }

  absl::Status Take(std::size_t records, RawChunk& raw) override {
    raw.chunk.Reset(parser_->table());
    raw.first_line = line_;
    Text& text = raw.chunk.text();
    NINEFOLD_RETURN_IF_ERROR(Fill(text, std::min(records * record_size_, kLargestChunk)));
    const bool all = stream_.ended() && stream_.ahead().empty();
    std::string_view lines = all ? text.view() : WholeLines(text.view());
    std::size_t count = CountOf('\n', lines);

    // Lines far shorter than expected would make a chunk of too many records.
    const std::size_t most = (records + records / 4 + 16) * lines_per_record_;
    while (count > most && held_back_ == 0) {
      const std::string_view fewer = WholeLines(lines.substr(0, lines.size() / 2));
      if (fewer.empty()) lines = lines.substr(0, lines.find('\n') + 1);
      if (!fewer.empty()) lines = fewer;
      count = CountOf('\n', lines);
    }
    Measure(lines.size(), count);
    finished_ = all && lines.size() == text.size();

    std::size_t used = lines.size();
    if (parser_->StandsApart(lines)) {
      raw.parser = parser_;
    } else {
      NINEFOLD_ASSIGN_OR_RETURN(used, parser_->Parse(lines, line_, finished_, raw.chunk));
      count -= CountOf('\n', lines.substr(used));
    }
    line_ += count;
    held_back_ = used == 0 ? lines.size() : 0;
    stream_.PutBack(text.view().substr(used));
    text.Resize(used);
    return absl::OkStatus();
  }

 private:
  static constexpr std::size_t kLargestChunk = 2700 << 10;

  // Reads about `size` bytes, and more if it takes that to get a line that was not tried before.
  absl::Status Fill(Text& text, std::size_t size) {
    NINEFOLD_RETURN_IF_ERROR(stream_.MoveTo(text, size + 2 * held_back_));
    for (std::size_t searched = held_back_;;) {
      NINEFOLD_RETURN_IF_ERROR(CheckLineLengths(text.view(), parser_->table()->file, line_));
      if (text.view().find('\n', searched) != kNowhere) return absl::OkStatus();
      searched = std::max(searched, text.size());
      NINEFOLD_RETURN_IF_ERROR(stream_.Want(1));
      if (stream_.ahead().empty()) return absl::OkStatus();
      NINEFOLD_RETURN_IF_ERROR(stream_.MoveTo(text, text.size() + 1));
    }
  }

  void Measure(std::size_t bytes, std::size_t lines) {
    if (lines > 0) record_size_ = (bytes * lines_per_record_ + lines - 1) / lines;
  }

  Stream& stream_;
  std::shared_ptr<LineParser> parser_;
  std::uint64_t line_;
  std::size_t lines_per_record_;
  std::size_t record_size_ = 82;
  std::size_t held_back_ = 0;  // the bytes of a row that needed more lines than it was given
  bool finished_ = false;
};

}  // namespace

std::unique_ptr<FileReader> ReadLines(Stream& stream, std::shared_ptr<LineParser> parser,
                                      std::uint64_t first_line) {
  return std::make_unique<LinesReader>(stream, std::move(parser), first_line);
}

absl::Status CheckLineLengths(std::string_view text, const std::string& file,
                              std::uint64_t first_line) {
  for (std::size_t at = 0; text.size() - at > kLongestLine;) {
    const std::size_t passed = WholeLines(text.substr(at, kLongestLine + 1)).size();
    if (passed == 0) {
      return AtLine(file, first_line + CountOf('\n', text.substr(0, at)), LineTooLong());
    }
    at += passed;
  }
  return absl::OkStatus();
}

}  // namespace ninefold
