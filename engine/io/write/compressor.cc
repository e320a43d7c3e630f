#include "engine/io/write/compressor.h"

#include <array>
#include <new>
#include <utility>

#include "engine/core/errors.h"
#include "zlib.h"
#include "zstd.h"

namespace ninefold {
namespace {

class Compressor : public OutputFile {
 public:
  explicit Compressor(std::unique_ptr<OutputFile> file) : file_(std::move(file)) {}

  absl::Status Write(std::string_view bytes) final {
    while (!bytes.empty()) NINEFOLD_RETURN_IF_ERROR(Step(bytes, false).status());
    return absl::OkStatus();
  }

  absl::Status Commit() final {
    for (bool done = false; !done;) {
      std::string_view nothing;
      NINEFOLD_ASSIGN_OR_RETURN(done, Step(nothing, true));
    }
    return file_->Commit();
  }

 protected:
  // Takes some of `bytes` and writes at most a block. Returns whether the stream is complete.
  virtual absl::StatusOr<bool> Step(std::string_view& bytes, bool last) = 0;

  std::unique_ptr<OutputFile> file_;
  std::array<char, 128 << 10> block_;
};

class GzipCompressor final : public Compressor {
 public:
  explicit GzipCompressor(std::unique_ptr<OutputFile> file) : Compressor(std::move(file)) {
    constexpr int kGzipWrapper = 16;
    constexpr int kLevel = 2;  // digits hardly repeat, so a longer search for matches gains little
    if (deflateInit2(&zlib_, kLevel, Z_DEFLATED, MAX_WBITS + kGzipWrapper, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  ~GzipCompressor() override { deflateEnd(&zlib_); }

 private:
  absl::StatusOr<bool> Step(std::string_view& bytes, bool last) override {
    const std::string_view part = bytes.substr(0, block_.size());
    zlib_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(part.data()));
    zlib_.avail_in = part.size();
    zlib_.next_out = reinterpret_cast<Bytef*>(block_.data());
    zlib_.avail_out = block_.size();
    const int result = deflate(&zlib_, last ? Z_FINISH : Z_NO_FLUSH);
    if (result < 0) return absl::InternalError("gzip compression failed");
    bytes.remove_prefix(part.size() - zlib_.avail_in);
    NINEFOLD_RETURN_IF_ERROR(file_->Write({block_.data(), block_.size() - zlib_.avail_out}));
    return result == Z_STREAM_END;
  }

  z_stream zlib_ = {};
};

class ZstdCompressor final : public Compressor {
 public:
  explicit ZstdCompressor(std::unique_ptr<OutputFile> file)
      : Compressor(std::move(file)), context_(ZSTD_createCCtx()) {
    if (context_ == nullptr) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context_, ZSTD_c_checksumFlag, 1);
  }
  ~ZstdCompressor() override { ZSTD_freeCCtx(context_); }

 private:
  absl::StatusOr<bool> Step(std::string_view& bytes, bool last) override {
    ZSTD_inBuffer in = {bytes.data(), bytes.size(), 0};
    ZSTD_outBuffer out = {block_.data(), block_.size(), 0};
    const std::size_t held =
        ZSTD_compressStream2(context_, &out, &in, last ? ZSTD_e_end : ZSTD_e_continue);
    if (ZSTD_isError(held) != 0) return absl::InternalError(ZSTD_getErrorName(held));
    bytes.remove_prefix(in.pos);
    NINEFOLD_RETURN_IF_ERROR(file_->Write({block_.data(), out.pos}));
    return held == 0;
  }

  ZSTD_CCtx* context_;
};

}  // namespace

std::unique_ptr<OutputFile> WithGzip(std::unique_ptr<OutputFile> file) {
  return std::make_unique<GzipCompressor>(std::move(file));
}

std::unique_ptr<OutputFile> WithZstd(std::unique_ptr<OutputFile> file) {
  return std::make_unique<ZstdCompressor>(std::move(file));
}

}  // namespace ninefold
