#include "engine/pipeline/chunk_sizer.h"

#include <algorithm>

namespace ninefold {
namespace {

// Chosen by timing the public corpora with chunks of 512 to 32,768 records.
// A short one fits the second-level cache. It is a little under a multiple of the lanes, since a
// refill finds a few of them still busy.
constexpr std::size_t kShortChunk = 1440;
constexpr std::size_t kFirstChunk = 2048;
constexpr std::size_t kLongChunk = 8192;
constexpr double kQuickPuzzleSeconds = 140e-9;
// A fast CPU solves ordinary puzzles in less than that, and short chunks would halve its speed. On
// any CPU, easy puzzles take under this many times as long as parsing, and the others more.
constexpr double kQuickPuzzleParses = 12;

constexpr double kFreshMemorySeconds = 0.001;
constexpr double kSlowChunkSeconds = 0.05;
constexpr double kLeastShareSeconds = 0.002;

}  // namespace

std::size_t ChunkSizer::Usual() const {
  const double each = seconds_each_;
  if (each == 0) return std::min(kFirstChunk, longest_);
  if (each < std::min(kQuickPuzzleSeconds, kQuickPuzzleParses * parsing_each_)) {
    return std::min(kShortChunk, longest_);
  }
  const auto records = static_cast<std::size_t>(kSlowChunkSeconds / each);
  return std::min(std::clamp(records, kShortChunk, kLongChunk), longest_);
}

// Looking ahead costs a copy, which only slow puzzles repay.
std::size_t ChunkSizer::Lookahead() const {
  const double each = seconds_each_;
  const bool quick = each > 0 && each * kLongChunk < kLeastShareSeconds;
  return threads_ == 1 || quick ? 0 : threads_ * Usual();
}

std::size_t ChunkSizer::Next(std::size_t left) {
  const std::size_t usual = Usual();
  // A little over the usual size is better than a short chunk after it.
  if (threads_ == 1) return left <= std::min(usual + usual / 2, longest_) ? left + 1 : usual;
  if (left / threads_ >= usual) return usual;

  const double each = seconds_each_;
  const std::size_t share = (left + threads_ - 1) / threads_;
  if (each == 0) return share_ = std::max(share_, share);
  const auto least = static_cast<std::size_t>(kLeastShareSeconds / each);
  return std::min(std::max(share, least), usual);
}

void ChunkSizer::Observe(std::size_t records, double seconds, double parsing_seconds) {
  // A few records say little, as they cannot fill a solver's lanes.
  const double each = seconds_each_;
  if (records == 0 || (each > 0 && records < Usual() / 4 && seconds < kSlowChunkSeconds)) return;
  parsing_each_ = parsing_seconds / static_cast<double>(records);
  // One chunk that the system interrupted should not count for much.
  const double now = seconds / static_cast<double>(records);
  // Nor should the first, which also pays for fresh memory.
  seconds_each_ = each == 0 ? now * std::max(0.25, 1 - kFreshMemorySeconds / seconds)
                            : std::min(now, each * 1.25);
}

}  // namespace ninefold
