#include "engine/io/bytes/decoded.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "engine/core/cell_text.h"
#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/bytes/package.h"

namespace ninefold {
namespace {

// From an encoding whose byte-order mark starts the stream.
class Recoder final : public Source {
 public:
  Recoder(Stream& bytes, const char* encoding, std::string file)
      : bytes_(bytes), file_(std::move(file)), iconv_(iconv_open("UTF-8", encoding)) {}
  ~Recoder() override {
    if (Opened()) iconv_close(iconv_);
  }

  absl::StatusOr<std::size_t> Read(char* to, std::size_t most) override {
    if (!Opened()) return SystemError(file_, "decode");
    for (std::size_t wanted = 1; taken_ == text_.size(); wanted = bytes_.ahead().size() + 1) {
      NINEFOLD_RETURN_IF_ERROR(bytes_.Want(wanted));
      if (bytes_.ahead().empty()) return 0;
      if (bytes_.ahead().size() < wanted) return Damaged(file_, "its last character is not whole");
      NINEFOLD_RETURN_IF_ERROR(Recode());
    }
    const std::size_t count = text_.view().copy(to, most, taken_);
    taken_ += count;
    return count;
  }

  bool Ready(int milliseconds) override {
    return taken_ < text_.size() || bytes_.Ready(milliseconds);
  }

 private:
  bool Opened() const { return reinterpret_cast<std::intptr_t>(iconv_) != -1; }

  absl::Status Recode() {
    const std::string_view input = bytes_.ahead();

    // Narrow text that was appended would decode without a fault, as Chinese characters.
    constexpr int kLongestNarrowRun = 64;
    for (const char c : input) {
      narrow_run_ = IsCell(c) || OneOf(c, " ,;|+[]\t\r\n") ? narrow_run_ + 1 : 0;
      if (narrow_run_ == kLongestNarrowRun) {
        return Damaged(file_, "its encoding changes part of the way");
      }
    }
    char* in = const_cast<char*>(input.data());
    std::size_t in_left = input.size();
    std::size_t room = 2 * input.size();
    text_.Clear();
    taken_ = 0;
    char* out = text_.Room(room);
    const bool stopped = iconv(iconv_, &in, &in_left, &out, &room) == static_cast<std::size_t>(-1);
    if (stopped && errno == EILSEQ) return Damaged(file_, "it has a broken character");
    text_.Resize(out - text_.data());
    bytes_.Skip(input.size() - in_left);
    return absl::OkStatus();
  }

  Stream& bytes_;
  std::string file_;
  iconv_t iconv_;
  Text text_;
  std::size_t taken_ = 0;
  int narrow_run_ = 0;
};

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

}  // namespace

absl::StatusOr<Stream*> Decoded::Open(Stream& bytes, const std::string& file) {
  layers_.clear();
  Stream* stream = &bytes;
  const std::string_view mark = bytes.ahead().substr(0, 4);
  if (mark.starts_with("\x93NUM")) return stream;
  const bool wide =
      mark == std::string_view("\xFF\xFE\0\0", 4) || mark == std::string_view("\0\0\xFE\xFF", 4);
  if (wide || mark.starts_with("\xFF\xFE") || mark.starts_with("\xFE\xFF")) {
    NINEFOLD_ASSIGN_OR_RETURN(
        stream, Add(std::make_unique<Recoder>(bytes, wide ? "UTF-32" : "UTF-16", file)));
  }
  const std::string_view head = stream->ahead();
  if (OneOf('\n', head) || !OneOf('\r', head.substr(0, head.size() - 1))) return stream;
  return Add(std::make_unique<ReturnsAsLineFeeds>(*stream));
}

absl::StatusOr<Stream*> Decoded::Add(std::unique_ptr<Source> source) {
  auto owned = std::make_unique<Stream>(*source);
  Stream* const stream = owned.get();
  layers_.push_back(std::move(source));
  layers_.push_back(std::move(owned));
  NINEFOLD_RETURN_IF_ERROR(stream->Want(1));
  return stream;
}

}  // namespace ninefold
