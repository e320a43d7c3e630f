// A set of small numbers that, unlike std::bitset, can list its members quickly.
#ifndef NINEFOLD_ENGINE_LOOKAHEAD_BIT_SET_H_
#define NINEFOLD_ENGINE_LOOKAHEAD_BIT_SET_H_

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "engine/core/constraints.h"

namespace ninefold {

template <int kSize>
class BitSet {
 public:
  bool Has(unsigned i) const { return (words_[i / 64] >> i % 64 & 1) != 0; }
  void Add(unsigned i) { AddIf(true, i); }
  void AddIf(bool wanted, unsigned i) { words_[i / 64] |= std::uint64_t{wanted} << i % 64; }
  void Drop(unsigned i) { words_[i / 64] &= ~(std::uint64_t{1} << i % 64); }

  void Add(const BitSet& other) {
    for (int word = 0; word < kWords; ++word) words_[word] |= other.words_[word];
  }
  void Drop(const BitSet& other) {
    for (int word = 0; word < kWords; ++word) words_[word] &= ~other.words_[word];
  }
  bool Meets(const BitSet& other) const {
    std::uint64_t shared = 0;
    for (int word = 0; word < kWords; ++word) shared |= words_[word] & other.words_[word];
    return shared != 0;
  }

  std::optional<int> First() const {
    for (int word = 0; word < kWords; ++word) {
      if (words_[word] != 0) return 64 * word + std::countr_zero(words_[word]);
    }
    return std::nullopt;
  }

  template <class Visit>
  void ForEach(Visit visit) const {
    for (int word = 0; word < kWords; ++word) {
      ForEachBit(words_[word], [&](int bit) { visit(64 * word + bit); });
    }
  }

 private:
  static constexpr int kWords = (kSize + 63) / 64;
  std::array<std::uint64_t, kWords> words_{};
};

using CandidateSet = BitSet<kCandidates>;
using ConstraintSet = BitSet<kConstraints>;

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_LOOKAHEAD_BIT_SET_H_
