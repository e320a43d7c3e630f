#include "engine/se/chains/chain.h"

#include <algorithm>
#include <utility>

namespace ninefold::se {
namespace {

constexpr int kAnyLength = 1 << 28;

// The greatest length that adds no more than `tenths`: 6, 8, 10, 14, 18, 26, 34, 50 and so on.
constexpr int LongestWorth(int tenths) {
  if (tenths < 0) return 0;
  return tenths > 48 ? kAnyLength : ((4 + tenths % 2 * 2) << tenths / 2) + 2;
}

}  // namespace

void Findings::Start(int take_all_up_to) {
  take_all_up_to_ = take_all_up_to;
  best_value_ = kEveryValue;
  best_length_ = kAnyLength;
  chains_.clear();
}

int Findings::Longest(int base) const {
  return std::max(LongestWorth(std::max(take_all_up_to_, best_value_ - 1) - base),
                  std::min(best_length_, LongestWorth(best_value_ - base)));
}

void Findings::Add(Chain chain) {
  if (chain.length > Longest(chain.value)) return;
  for (int tenths = 0; chain.length > LongestWorth(tenths); ++tenths) ++chain.value;
  std::tie(best_value_, best_length_) =
      std::min(std::pair(best_value_, best_length_), std::pair(chain.value, chain.length));
  chains_.push_back(chain);
}

const std::vector<Chain>& Findings::Sorted() {
  std::ranges::sort(chains_, [](const Chain& a, const Chain& b) {
    return a.Rank() != b.Rank() ? a.Rank() < b.Rank() : a.conclusion < b.conclusion;
  });
  while (!chains_.empty() && chains_.back().value > take_all_up_to_ &&
         chains_.back().Rank() != chains_.front().Rank()) {
    chains_.pop_back();
  }
  return chains_;
}

}  // namespace ninefold::se
