// Seeded randomness that is the same on every machine and in every release. Users' seeds depend
// on each bit of this file.
#ifndef NINEFOLD_ENGINE_CORE_RANDOM_H_
#define NINEFOLD_ENGINE_CORE_RANDOM_H_

#include <array>
#include <cstdint>
#include <iterator>
#include <utility>

namespace ninefold {

// A bijection in which every input bit affects every output bit (the SplitMix64 finaliser).
constexpr std::uint64_t Mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

class Random {
 public:
  // Give each puzzle its own stream, and its choices depend on no other puzzle or thread.
  constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : counter_(Mix(seed + kStep)), key_(Mix(Mix(stream + kStep) ^ seed)) {}

  constexpr std::uint64_t Next() { return Mix(Mix(counter_ += kStep) ^ key_); }

  // From 0 to bound - 1, with a bias below bound / 2^64.
  constexpr std::uint64_t Below(std::uint64_t bound) {
    return static_cast<__uint128_t>(Next()) * bound >> 64;
  }

  template <class Range>
  constexpr void Shuffle(Range&& items) {
    for (auto left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[Below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

  std::uint64_t counter_;
  std::uint64_t key_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_RANDOM_H_
