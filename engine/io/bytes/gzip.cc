// Reads gzip through zlib, since libarchive does not check its CRC.
#include <algorithm>
#include <utility>

#include "engine/core/errors.h"
#include "engine/io/bytes/package.h"
#include "zlib.h"

namespace ninefold {
namespace {

class Gzip final : public Package {
 public:
  Gzip(Stream& packed, std::string file) : packed_(packed), file_(std::move(file)) {
    constexpr int kGzipWrapper = 16;
    if (inflateInit2(&zlib_, MAX_WBITS + kGzipWrapper) != Z_OK) throw std::bad_alloc();
  }
  ~Gzip() override { inflateEnd(&zlib_); }

  absl::StatusOr<std::optional<std::string>> NextMember() override {
    if (!std::exchange(started_, true)) return std::optional<std::string>("");
    NINEFOLD_RETURN_IF_ERROR(Drain());
    return std::optional<std::string>();
  }

  absl::StatusOr<std::size_t> Read(char* to, std::size_t most) override {
    zlib_.next_out = reinterpret_cast<Bytef*>(to);
    zlib_.avail_out = most;
    while (zlib_.avail_out == most) {
      if (!holds_output_) NINEFOLD_RETURN_IF_ERROR(packed_.Want(1));
      const std::string_view input = packed_.ahead();
      if (input.empty() && !holds_output_) {
        if (between_streams_) break;
        return Damaged(file_, "the gzip data ends early");
      }
      if (between_streams_ && input[0] == '\0') {  // gzip itself allows padding
        packed_.Skip(std::min(input.find_first_not_of('\0'), input.size()));
      } else {
        NINEFOLD_RETURN_IF_ERROR(Inflate(input));
      }
    }
    return most - zlib_.avail_out;
  }

  bool Ready(int milliseconds) override { return holds_output_ || packed_.Ready(milliseconds); }

 private:
  absl::Status Inflate(std::string_view input) {
    zlib_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
    zlib_.avail_in = input.size();
    const int result = inflate(&zlib_, Z_NO_FLUSH);
    packed_.Skip(input.size() - zlib_.avail_in);
    between_streams_ = result == Z_STREAM_END;
    holds_output_ = !between_streams_ && zlib_.avail_out == 0;
    if (between_streams_) inflateReset(&zlib_);
    if (between_streams_ || result == Z_OK || result == Z_BUF_ERROR) return absl::OkStatus();
    return Damaged(file_, zlib_.msg != nullptr ? zlib_.msg : "bad gzip data");
  }

  Stream& packed_;
  std::string file_;
  z_stream zlib_ = {};
  bool started_ = false;
  bool between_streams_ = false;
  bool holds_output_ = false;
};

}  // namespace

std::unique_ptr<Package> OpenGzip(Stream& packed, const std::string& file) {
  return std::make_unique<Gzip>(packed, file);
}

}  // namespace ninefold
