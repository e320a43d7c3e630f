// Reads gzip, zstd, xz and bzip2 through their own libraries. libarchive checks no gzip sum, limits
// zstd's window, and takes a damaged later stream of bzip2 for the end.
#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <utility>

#include "engine/core/errors.h"
#include "engine/io/bytes/package.h"

namespace ninefold {
namespace {

// One call of a library: the bytes that it has yet to take, and the room that it has yet to fill.
struct Transfer {
  std::string_view input;
  char* output;
  std::size_t room;
  bool stream_ended = false;
  const char* fault = nullptr;
};

// zlib, liblzma and libbz2 name their buffers alike.
template <class State, class Call>
auto TransferWith(State& state, Transfer& transfer, Call call) {
  state.next_in =
      reinterpret_cast<decltype(state.next_in)>(const_cast<char*>(transfer.input.data()));
  state.avail_in = transfer.input.size();
  state.next_out = reinterpret_cast<decltype(state.next_out)>(transfer.output);
  state.avail_out = transfer.room;
  const auto result = call();
  transfer.input.remove_prefix(transfer.input.size() - state.avail_in);
  transfer.room = state.avail_out;
  return result;
}

// Each of these decodes one stream.

struct GzipDecoder {
  static constexpr int kGzipWrapper = 16;
  GzipDecoder() {
    if (inflateInit2(&state, MAX_WBITS + kGzipWrapper) != Z_OK) throw std::bad_alloc();
  }
  ~GzipDecoder() { inflateEnd(&state); }

  void Decode(Transfer& transfer) {
    const int result = TransferWith(state, transfer, [&] { return inflate(&state, Z_NO_FLUSH); });
    transfer.stream_ended = result == Z_STREAM_END;
    if (transfer.stream_ended || result == Z_OK || result == Z_BUF_ERROR) return;
    transfer.fault = state.msg != nullptr ? state.msg : "bad gzip data";
  }

  z_stream state = {};
};

struct XzDecoder {
  XzDecoder() {
    if (lzma_stream_decoder(&state, UINT64_MAX, 0) != LZMA_OK) throw std::bad_alloc();
  }
  ~XzDecoder() { lzma_end(&state); }

  void Decode(Transfer& transfer) {
    const int result = TransferWith(state, transfer, [&] { return lzma_code(&state, LZMA_RUN); });
    if (result == LZMA_MEM_ERROR) throw std::bad_alloc();
    transfer.stream_ended = result == LZMA_STREAM_END;
    if (transfer.stream_ended || result == LZMA_OK || result == LZMA_BUF_ERROR) return;
    transfer.fault = "bad xz data";
  }

  lzma_stream state = {};
};

struct Bzip2Decoder {
  Bzip2Decoder() {
    if (BZ2_bzDecompressInit(&state, 0, 0) != BZ_OK) throw std::bad_alloc();
  }
  ~Bzip2Decoder() { BZ2_bzDecompressEnd(&state); }

  void Decode(Transfer& transfer) {
    const int result = TransferWith(state, transfer, [&] { return BZ2_bzDecompress(&state); });
    transfer.stream_ended = result == BZ_STREAM_END;
    if (!transfer.stream_ended && result != BZ_OK) transfer.fault = "bad bzip2 data";
  }

  bz_stream state = {};
};

struct ZstdDecoder {
  ZstdDecoder() {
    if (state == nullptr) throw std::bad_alloc();
    ZSTD_DCtx_setParameter(state, ZSTD_d_windowLogMax,
                           ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }
  ~ZstdDecoder() { ZSTD_freeDCtx(state); }

  void Decode(Transfer& transfer) const {
    ZSTD_inBuffer input = {transfer.input.data(), transfer.input.size(), 0};
    ZSTD_outBuffer output = {transfer.output, transfer.room, 0};
    const std::size_t result = ZSTD_decompressStream(state, &output, &input);
    transfer.input.remove_prefix(input.pos);
    transfer.room -= output.pos;
    transfer.stream_ended = result == 0;
    if (ZSTD_isError(result) != 0) transfer.fault = ZSTD_getErrorName(result);
  }

  ZSTD_DCtx* state = ZSTD_createDCtx();
};

// A file is any number of streams, and maybe zeros after them.
template <class Decoder>
class Decompressor final : public Package {
 public:
  Decompressor(Stream& packed, std::string file) : packed_(packed), file_(std::move(file)) {}

  absl::StatusOr<std::optional<std::string>> NextMember() override {
    if (!std::exchange(started_, true)) return std::optional<std::string>("");
    NINEFOLD_RETURN_IF_ERROR(Drain());
    return std::optional<std::string>();
  }

  absl::StatusOr<std::size_t> Read(char* to, std::size_t most) override {
    for (;;) {
      if (!holds_output_) NINEFOLD_RETURN_IF_ERROR(packed_.Want(1));
      const std::string_view input = packed_.ahead();
      if (input.empty() && !holds_output_) {
        if (decoder_) return Damaged(file_, "the compressed data ends early");
        return 0;
      }
      if (!decoder_ && (input[0] == '\0' || padded_)) {
        // xz pads between its streams. After any other's, zeros may stand for lost ones.
        padded_ = !std::is_same_v<Decoder, XzDecoder>;
        if (input[0] != '\0') return Damaged(file_, "zeros stand between its streams");
        packed_.Skip(std::min(input.find_first_not_of('\0'), input.size()));
        continue;
      }
      if (!decoder_) decoder_.emplace();
      Transfer transfer = {input, to, most};
      decoder_->Decode(transfer);
      if (transfer.fault != nullptr) return Damaged(file_, transfer.fault);
      packed_.Skip(input.size() - transfer.input.size());
      holds_output_ = !transfer.stream_ended && transfer.room == 0;
      if (transfer.stream_ended) decoder_.reset();
      if (transfer.room < most) return most - transfer.room;
    }
  }

  bool Ready(int milliseconds) override { return holds_output_ || packed_.Ready(milliseconds); }

 private:
  Stream& packed_;
  std::string file_;
  std::optional<Decoder> decoder_;  // none between streams
  bool started_ = false;
  bool holds_output_ = false;
  bool padded_ = false;
};

template <class Decoder>
std::unique_ptr<Package> Decompress(Stream& packed, const std::string& file) {
  return std::make_unique<Decompressor<Decoder>>(packed, file);
}

}  // namespace

std::unique_ptr<Package> OpenCompressed(Stream& packed, const std::string& file) {
  const std::string_view head = packed.ahead();
  const auto has = [head](std::size_t at, std::string_view magic) {
    return head.substr(std::min(at, head.size())).starts_with(magic);
  };
  if (has(0, "\x1F\x8B")) return Decompress<GzipDecoder>(packed, file);
  if (has(0, "\3757zXZ")) return Decompress<XzDecoder>(packed, file);
  if (has(0, "\x28\xB5\x2F\xFD") || has(1, "\x2A\x4D\x18")) {
    return Decompress<ZstdDecoder>(packed, file);
  }
  const bool bzip2 = has(0, "BZh") && (has(4, "1AY&SY") || has(4, "\x17rE8P"));
  return bzip2 ? Decompress<Bzip2Decoder>(packed, file) : nullptr;
}

}  // namespace ninefold
