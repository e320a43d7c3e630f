#include "engine/io/bytes/stream.h"

#include <algorithm>
#include <chrono>
#include <cstring>

#include "engine/core/errors.h"

namespace ninefold {

absl::Status Stream::Want(std::size_t size) {
  constexpr std::size_t kLeastRead = 32 << 10;
  constexpr std::size_t kLongestRead = 4 << 20;
  while (ahead().size() < size && !ended_) {
    Compact();
    buffer_.Room(
        std::min<std::uint64_t>(size - buffer_.size(), source_.Left().value_or(0) + kLongestRead));
    NINEFOLD_RETURN_IF_ERROR(
        ReadInto(buffer_, std::clamp(size - buffer_.size(), kLeastRead, kLongestRead)));
  }
  return absl::OkStatus();
}

absl::Status Stream::Gather(std::size_t size) {
  if (ahead().size() >= size || ended_) return absl::OkStatus();
  Compact();
  return GatherInto(buffer_, size);
}

absl::Status Stream::WantBriefly(std::size_t size) {
  constexpr int kSilenceMilliseconds = 100;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (ahead().size() < size && !ended_ && std::chrono::steady_clock::now() < deadline &&
         MoreSoon(kSilenceMilliseconds)) {
    NINEFOLD_RETURN_IF_ERROR(Want(ahead().size() + 1));
  }
  return absl::OkStatus();
}

absl::Status Stream::MoveTo(Text& text, std::size_t size) {
  const std::size_t goal = text.size() + size;
  const std::string_view part = ahead().substr(0, size);
  text.Append(part);
  Skip(part.size());
  return GatherInto(text, goal);
}

void Stream::PutBack(std::string_view bytes) {
  if (bytes.empty()) return;
  if (bytes.size() > taken_) {
    const std::size_t kept = ahead().size();
    buffer_.Resize(bytes.size() + kept);
    std::memmove(buffer_.data() + bytes.size(), buffer_.data() + taken_, kept);
    taken_ = bytes.size();
  }
  taken_ -= bytes.size();
  std::memcpy(buffer_.data() + taken_, bytes.data(), bytes.size());
}

absl::StatusOr<std::size_t> Stream::Read(char* to, std::size_t most) {
  if (ahead().empty() && !ended_) return source_.Read(to, most);
  const std::size_t count = ahead().copy(to, most);
  Skip(count);
  return count;
}

std::optional<std::uint64_t> Stream::Left() const {
  const std::optional<std::uint64_t> unread = ended_ ? 0 : source_.Left();
  return unread ? std::optional(*unread + ahead().size()) : std::nullopt;
}

void Stream::Compact() {
  if (taken_ == 0) return;
  const std::string_view kept = ahead();
  std::memmove(buffer_.data(), kept.data(), kept.size());
  buffer_.Resize(kept.size());
  taken_ = 0;
}

absl::Status Stream::ReadInto(Text& text, std::size_t most) {
  NINEFOLD_ASSIGN_OR_RETURN(const std::size_t count, source_.Read(text.Room(most), most));
  text.Resize(text.size() + count);
  ended_ = count == 0;
  return absl::OkStatus();
}

// A writer that has sent a few puzzles may be waiting for their answers, and is not kept waiting.
// One that sends in bulk gets a moment to catch up, since larger chunks are solved faster.
absl::Status Stream::GatherInto(Text& text, std::size_t size) {
  constexpr std::size_t kBulk = 4096;
  constexpr int kPauseMilliseconds = 2;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
  while (text.size() < size && !ended_) {
    const bool patient = text.size() >= kBulk && std::chrono::steady_clock::now() < deadline;
    if (!source_.Ready(patient ? kPauseMilliseconds : 0)) break;
    NINEFOLD_RETURN_IF_ERROR(ReadInto(text, size - text.size()));
  }
  return absl::OkStatus();
}

}  // namespace ninefold
