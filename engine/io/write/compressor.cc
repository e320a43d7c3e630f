#include "engine/io/write/compressor.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <new>

#include "bzlib.h"
#include "engine/core/errors.h"
#include "lzma.h"
#include "tbb/task_arena.h"
#include "zstd.h"
#include "zstd_errors.h"

namespace ninefold {
namespace {

// Drives a library that takes some bytes and gives some back.
class StreamCompressor : public ByteSink {
 public:
  explicit StreamCompressor(ByteSink& file) : file_(file) {}

  absl::Status Write(std::string_view bytes) final {
    while (!bytes.empty()) NINEFOLD_RETURN_IF_ERROR(Step(bytes, false).status());
    return absl::OkStatus();
  }

  absl::Status Close() final {
    for (bool done = false; !done;) {
      std::string_view nothing;
      NINEFOLD_ASSIGN_OR_RETURN(done, Step(nothing, true));
    }
    return absl::OkStatus();
  }

 protected:
  // Takes some of `bytes`, and writes what is ready. Returns whether the stream is complete.
  virtual absl::StatusOr<bool> Step(std::string_view& bytes, bool last) = 0;

  ByteSink& file_;
  std::array<char, 128 << 10> block_;
};

// Only zstd's own threads can share one frame. With one thread, its worker and we take turns.
class ZstdCompressor final : public StreamCompressor {
 public:
  ZstdCompressor(ByteSink& file, int threads)
      : StreamCompressor(file), context_(ZSTD_createCCtx()), takes_turns_(threads == 1) {
    if (context_ == nullptr) throw std::bad_alloc();
    // Digits match only by chance, so a deeper search is slower and makes the file larger.
    ZSTD_CCtx_setParameter(context_, ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context_, ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(context_, ZSTD_c_nbWorkers, threads);
    ZSTD_CCtx_setParameter(context_, ZSTD_c_jobSize, kJobBytes);
    ZSTD_CCtx_setParameter(context_, ZSTD_c_overlapLog, 1);  // none
  }
  ~ZstdCompressor() override { ZSTD_freeCCtx(context_); }

 private:
  static constexpr int kJobBytes = 1 << 20;

  absl::StatusOr<bool> Step(std::string_view& bytes, bool last) override {
    const std::size_t room = kJobBytes - taken_ % kJobBytes;
    const bool waits = takes_turns_ && bytes.size() >= room;
    const ZSTD_EndDirective directive = last ? ZSTD_e_end : waits ? ZSTD_e_flush : ZSTD_e_continue;
    ZSTD_inBuffer in = {bytes.data(), std::min(bytes.size(), room), 0};
    std::size_t held = 0;
    do {
      ZSTD_outBuffer out = {block_.data(), block_.size(), 0};
      held = ZSTD_compressStream2(context_, &out, &in, directive);
      if (ZSTD_getErrorCode(held) == ZSTD_error_memory_allocation) throw std::bad_alloc();
      if (ZSTD_isError(held) != 0) return absl::InternalError(ZSTD_getErrorName(held));
      NINEFOLD_RETURN_IF_ERROR(file_.Write({block_.data(), out.pos}));
    } while (waits && held > 0);
    bytes.remove_prefix(in.pos);
    taken_ += in.pos;
    return held == 0;
  }

  ZSTD_CCtx* context_;
  bool takes_turns_;
  std::uint64_t taken_ = 0;
};

class XzCompressor final : public StreamCompressor {
 public:
  XzCompressor(ByteSink& file, int threads) : StreamCompressor(file) {
    lzma_mt options = {};
    options.threads = threads;
    options.preset = 1;  // the default takes 94 MB for each thread
    options.check = LZMA_CHECK_CRC64;
    if (lzma_stream_encoder_mt(&xz_, &options) != LZMA_OK) throw std::bad_alloc();
  }
  ~XzCompressor() override { lzma_end(&xz_); }

 private:
  absl::StatusOr<bool> Step(std::string_view& bytes, bool last) override {
    xz_.next_in = reinterpret_cast<const std::uint8_t*>(bytes.data());
    xz_.avail_in = bytes.size();
    xz_.next_out = reinterpret_cast<std::uint8_t*>(block_.data());
    xz_.avail_out = block_.size();
    const lzma_ret result = lzma_code(&xz_, last ? LZMA_FINISH : LZMA_RUN);
    if (result == LZMA_MEM_ERROR) throw std::bad_alloc();
    if (result != LZMA_OK && result != LZMA_STREAM_END) return absl::InternalError("xz failed");
    bytes.remove_prefix(bytes.size() - xz_.avail_in);
    NINEFOLD_RETURN_IF_ERROR(file_.Write({block_.data(), block_.size() - xz_.avail_out}));
    return result == LZMA_STREAM_END;
  }

  lzma_stream xz_ = {};
};

class Bzip2Compressor final : public StreamCompressor {
 public:
  explicit Bzip2Compressor(ByteSink& file) : StreamCompressor(file) {
    if (BZ2_bzCompressInit(&bzip2_, 9, 0, 0) != BZ_OK) throw std::bad_alloc();
  }
  ~Bzip2Compressor() override { BZ2_bzCompressEnd(&bzip2_); }

 private:
  absl::StatusOr<bool> Step(std::string_view& bytes, bool last) override {
    const std::string_view part = bytes.substr(0, block_.size());
    bzip2_.next_in = const_cast<char*>(part.data());
    bzip2_.avail_in = part.size();
    bzip2_.next_out = block_.data();
    bzip2_.avail_out = block_.size();
    const int result = BZ2_bzCompress(&bzip2_, last ? BZ_FINISH : BZ_RUN);
    if (result < 0) return absl::InternalError("bzip2 failed");
    bytes.remove_prefix(part.size() - bzip2_.avail_in);
    NINEFOLD_RETURN_IF_ERROR(file_.Write({block_.data(), block_.size() - bzip2_.avail_out}));
    return result == BZ_STREAM_END;
  }

  bz_stream bzip2_ = {};
};

}  // namespace

std::unique_ptr<ByteSink> MakeCompressor(Compression compression, ByteSink& file) {
  if (compression == Compression::kNone) return nullptr;
  constexpr int kMostThreads = 32;  // each holds some megabytes
  const int threads = std::min(tbb::this_task_arena::max_concurrency(), kMostThreads);
  if (compression == Compression::kGzip) return MakeGzipCompressor(file, threads);
  if (compression == Compression::kZstd) return std::make_unique<ZstdCompressor>(file, threads);
  if (compression == Compression::kXz) return std::make_unique<XzCompressor>(file, threads);
  return std::make_unique<Bzip2Compressor>(file);
}

}  // namespace ninefold
