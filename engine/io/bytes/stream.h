// A source that can be looked into before it is read.
#ifndef NINEFOLD_ENGINE_IO_BYTES_STREAM_H_
#define NINEFOLD_ENGINE_IO_BYTES_STREAM_H_

#include <cstddef>
#include <string_view>

#include "engine/io/bytes/buffer.h"
#include "engine/io/bytes/source.h"

namespace ninefold {

class Stream final : public Source {
 public:
  explicit Stream(Source& source) : source_(source) {}

  // What has arrived and is not yet taken.
  std::string_view ahead() const { return buffer_.view().substr(taken_); }

  // Whether nothing follows ahead().
  bool ended() const { return ended_; }

  // Waits until `size` bytes are ahead, or the end.
  absl::Status Want(std::size_t size);

  // The same, but gives up as soon as the source falls silent.
  absl::Status Gather(std::size_t size);

  // The same for a writer that may be waiting for an answer: it gives up after a short silence.
  absl::Status WantBriefly(std::size_t size);

  // Whether more than ahead() arrives within that time, or the end.
  bool MoreSoon(int milliseconds) { return ended_ || source_.Ready(milliseconds); }

  // Moves up to `size` bytes to the end of `text`, waiting no longer than Gather does. What was not
  // yet ahead goes there straight from the source.
  absl::Status MoveTo(Text& text, std::size_t size);

  void Skip(std::size_t size) { taken_ += size; }
  void PutBack(std::string_view bytes);

  absl::StatusOr<std::size_t> Read(char* to, std::size_t most) override;
  bool Ready(int milliseconds) override { return !ahead().empty() || MoreSoon(milliseconds); }
  std::optional<std::uint64_t> Left() const override;

 private:
  void Compact();
  absl::Status ReadInto(Text& text, std::size_t most);
  absl::Status GatherInto(Text& text, std::size_t size);

  Source& source_;
  Text buffer_;
  std::size_t taken_ = 0;
  bool ended_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_BYTES_STREAM_H_
