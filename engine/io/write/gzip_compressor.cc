// zlib has no threads. But blocks that are deflated apart, each ending on a whole byte, join into
// one stream. A batch of them is shared out to the arena's threads as they run out of other work.
#include <cstdint>
#include <new>
#include <vector>

#include "engine/core/errors.h"
#include "engine/io/bytes/buffer.h"
#include "engine/io/write/compressor.h"
#include "tbb/parallel_for.h"
#include "tbb/task_arena.h"
#include "zlib.h"

namespace ninefold {
namespace {

class GzipCompressor final : public ByteSink {
 public:
  GzipCompressor(ByteSink& file, std::size_t threads) : file_(file), blocks_(8 * threads) {}

  absl::Status Write(std::string_view bytes) override {
    while (!bytes.empty()) {
      Text& text = blocks_[filled_].text;
      const std::string_view part = bytes.substr(0, kBlockBytes - text.size());
      text.Append(part);
      bytes.remove_prefix(part.size());
      if (text.size() == kBlockBytes && ++filled_ == blocks_.size()) {
        NINEFOLD_RETURN_IF_ERROR(WriteBatch());
      }
    }
    return absl::OkStatus();
  }

  absl::Status Close() override {
    if (!blocks_[filled_].text.empty()) ++filled_;
    NINEFOLD_RETURN_IF_ERROR(WriteBatch());
    std::string trailer("\3\0", 2);  // an empty last block
    for (const std::uint64_t number : {std::uint64_t{crc_}, size_}) {
      for (int shift = 0; shift < 32; shift += 8) trailer += static_cast<char>(number >> shift);
    }
    return file_.Write(trailer);
  }

 private:
  static constexpr std::size_t kBlockBytes = 256 << 10;

  struct Block {
    Text text;
    Buffer<Bytef> deflated;
    uLong crc = 0;
  };

  static void Deflate(Block& block) {
    constexpr int kLevel = 2;  // digits hardly repeat, so a longer search for matches gains little
    block.deflated.Resize(2 * kBlockBytes);  // far more than the worst case
    z_stream zlib = {};
    if (deflateInit2(&zlib, kLevel, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
      throw std::bad_alloc();
    }
    zlib.next_in = reinterpret_cast<Bytef*>(block.text.data());
    zlib.avail_in = block.text.size();
    zlib.next_out = block.deflated.data();
    zlib.avail_out = block.deflated.size();
    block.crc = crc32(0, zlib.next_in, zlib.avail_in);
    deflate(&zlib, Z_SYNC_FLUSH);
    block.deflated.Resize(zlib.total_out);
    deflateEnd(&zlib);
  }

  absl::Status WriteBatch() {
    constexpr std::string_view kHeader("\x1F\x8B\x08\0\0\0\0\0\0\3", 10);  // no name, no date
    if (size_ == 0) NINEFOLD_RETURN_IF_ERROR(file_.Write(kHeader));
    // While it waits, this thread must not take up another stage, which might wait for input.
    tbb::this_task_arena::isolate([this] {
      tbb::parallel_for(
          std::size_t{0}, filled_, [this](std::size_t i) { Deflate(blocks_[i]); },
          tbb::simple_partitioner());
    });
    for (auto& [text, deflated, crc] : absl::MakeSpan(blocks_).first(std::exchange(filled_, 0))) {
      crc_ = crc32_combine(crc_, crc, static_cast<z_off_t>(text.size()));
      size_ += text.size();
      text.Clear();
      NINEFOLD_RETURN_IF_ERROR(
          file_.Write({reinterpret_cast<const char*>(deflated.data()), deflated.size()}));
    }
    return absl::OkStatus();
  }

  ByteSink& file_;
  std::vector<Block> blocks_;
  std::size_t filled_ = 0;
  uLong crc_ = 0;
  std::uint64_t size_ = 0;
};

}  // namespace

std::unique_ptr<ByteSink> MakeGzipCompressor(ByteSink& file, int threads) {
  return std::make_unique<GzipCompressor>(file, threads);
}

}  // namespace ninefold
