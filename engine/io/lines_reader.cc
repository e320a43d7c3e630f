// Cuts a stream into runs of whole lines. This is the serial part of reading, so it only counts
// line feeds, and bytes go from the kernel straight into the chunk.
#include <algorithm>
#include <limits>
#include <utility>

#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/file_reader.h"
#include "engine/io/input_limits.h"

namespace ninefold {
namespace {

class LinesReader final : public FileReader {
 public:
  LinesReader(Stream& stream, std::shared_ptr<ParseState> state, std::uint64_t first_line)
      : stream_(stream),
        state_(std::move(state)),
        line_(first_line),
        period_(state_->layout->period) {
    const std::string_view sample = WholeLines(stream.ahead().substr(0, 32 << 10));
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
    raw.Start(state_);
    Text& text = raw.chunk.text();
    const bool fields = state_->input.wants_fields || state_->input.wants_places;
    const std::size_t largest = fields ? kLargestChunk / 4 : kLargestChunk;  // they take room too
    NINEFOLD_RETURN_IF_ERROR(Fill(text, std::min(records * record_size_, largest)));
    const bool all = stream_.ended() && stream_.ahead().empty();
    std::string_view lines = all ? text.view() : WholeLines(text.view());
    std::size_t count = CountOf('\n', lines);

    // Lines far shorter than expected would make a chunk of too many records.
    const std::size_t most = (records + records / 4 + 16) * period_;
    while (count > most) {
      const std::string_view fewer = WholeLines(lines.substr(0, lines.size() / 2));
      if (fewer.empty()) lines = lines.substr(0, lines.find('\n') + 1);
      if (!fewer.empty()) lines = fewer;
      count = CountOf('\n', lines);
    }
    Measure(lines.size(), count);
    finished_ = all && lines.size() == text.size();

    // Where records recur, cutting between two of them lets the next chunk be parsed in parallel.
    while (!finished_ && count > 2 * period_ &&
           (line_ + count - state_->rest_line) % period_ != 0) {
      lines = WholeLines(lines.substr(0, lines.size() - 1));
      --count;
    }
    stream_.PutBack(text.view().substr(lines.size()));
    const bool pause =
        state_->input.interactive && !OneOf('\n', stream_.ahead()) && !stream_.MoreSoon(0);
    raw.Cut(std::exchange(line_, line_ + count), finished_ ? Pairer::kEnd
                                                 : pause   ? Pairer::kPause
                                                           : Pairer::kMore);
    text.Resize(lines.size());
    return absl::OkStatus();
  }

 private:
  static constexpr std::size_t kLargestChunk = 2700 << 10;

  // Reads about `size` bytes, and more if it takes that to get a whole line.
  absl::Status Fill(Text& text, std::size_t size) {
    NINEFOLD_RETURN_IF_ERROR(stream_.MoveTo(text, size));
    for (std::size_t searched = 0;;) {
      NINEFOLD_RETURN_IF_ERROR(CheckLineLengths(text.view(), state_->layout->file, line_));
      if (text.view().find('\n', searched) != kNowhere) return absl::OkStatus();
      searched = text.size();
      NINEFOLD_RETURN_IF_ERROR(stream_.Want(1));
      if (stream_.ahead().empty()) return absl::OkStatus();
      NINEFOLD_RETURN_IF_ERROR(stream_.MoveTo(text, text.size() + 1));
    }
  }

  void Measure(std::size_t bytes, std::size_t lines) {
    if (lines > 0) record_size_ = (bytes * period_ + lines - 1) / lines;
  }

  Stream& stream_;
  std::shared_ptr<ParseState> state_;
  std::uint64_t line_;
  std::size_t period_;
  std::size_t record_size_ = 82;
  bool finished_ = false;
};

}  // namespace

OpenedFile ReadLines(Stream& stream, Layout layout, const Input& input, std::uint64_t first_line) {
  constexpr std::uint64_t kLongestPeriod = 256;
  if (layout.period > kLongestPeriod) layout.period = 1;
  return std::make_unique<LinesReader>(stream, MakeParseState(std::move(layout), input, ParseLines),
                                       first_line);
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
