#include "engine/verify/plan.h"

#include <algorithm>

#include "engine/verify/judge.h"

namespace ninefold::verify {
namespace {

void AddBlocks(bool from_corpus, std::uint64_t total, bool always_count,
               std::vector<Block>& blocks) {
  constexpr std::uint64_t kSmallest = 250;
  constexpr std::uint64_t kLargest = 16384;
  constexpr std::uint64_t kThoroughAtFirst = 8;
  constexpr std::uint64_t kThoroughEvery = 16;
  constexpr std::uint64_t kCountEvery = 8;
  for (std::uint64_t first = 0, number = 0; first < total; first += blocks.back().size, ++number) {
    const bool thorough = number < kThoroughAtFirst || number % kThoroughEvery == 0;
    const bool count = thorough || always_count || number % kCountEvery == 1;
    const std::uint64_t size = thorough ? kSmallest : std::clamp(first / 8, kSmallest, kLargest);
    blocks.push_back({from_corpus, number, first, std::min(size, total - first), thorough,
                      count ? kCountLimit : 2});
  }
}

}  // namespace

std::vector<Block> BlocksOf(const Plan& plan) {
  const bool always_count =
      std::any_of(plan.subjects.begin(), plan.subjects.end(),
                  [](const Subject& subject) { return subject.outside.claim == Claim::kCount; });
  std::vector<Block> blocks;
  AddBlocks(true, plan.corpus.size(), always_count, blocks);
  AddBlocks(false, plan.random, always_count, blocks);
  return blocks;
}

}  // namespace ninefold::verify
