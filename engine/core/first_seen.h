// Remembers a value for each fingerprint, in little memory.
//
// An ordinary hash table is less than half full after it grows, and holds two copies while it does.
// Here the entries are packed and never move. Only an index of 8 bytes a slot has gaps, and it is
// freed before a larger one is built. An entry thus costs its own size and at most 22 bytes.
#ifndef NINEFOLD_ENGINE_CORE_FIRST_SEEN_H_
#define NINEFOLD_ENGINE_CORE_FIRST_SEEN_H_

#include <cstdint>
#include <deque>
#include <variant>
#include <vector>

#include "engine/core/fingerprint.h"

namespace ninefold {

template <class Value = std::monostate>
class FirstSeen {
 public:
  std::size_t size() const { return entries_.size(); }

  // Null if the key is new. Safe on many threads while none adds.
  const Value* Find(const Fingerprint& key) const {
    const std::uint64_t slot = index_[SlotOf(key)];
    return slot == 0 ? nullptr : &EntryOf(slot).value;
  }

  // Keeps `value` and returns null if the key is new. Otherwise returns the first value.
  const Value* Add(const Fingerprint& key, const Value& value = {}) {
    std::uint64_t& slot = index_[SlotOf(key)];
    if (slot != 0) return &EntryOf(slot).value;
    entries_.push_back({key, value});
    slot = (key.low & kTag) | entries_.size();
    if (4 * entries_.size() > 3 * index_.size()) Grow();
    return nullptr;
  }

  // Starts to load what a later call for this key will need.
  void Prefetch(const Fingerprint& key) const { __builtin_prefetch(&index_[HomeOf(key)]); }

 private:
  struct Entry {
    Fingerprint key;
    [[no_unique_address]] Value value;
  };

  // A slot holds 24 bits of the key, which settle nearly every mismatch, and an entry's number
  // from 1. An empty one is 0.
  static constexpr std::uint64_t kTag = ~std::uint64_t{0} << 40;

  const Entry& EntryOf(std::uint64_t slot) const { return entries_[(slot & ~kTag) - 1]; }
  std::size_t HomeOf(const Fingerprint& key) const { return key.high & (index_.size() - 1); }

  // The slot that holds the key, or the empty one where it belongs.
  std::size_t SlotOf(const Fingerprint& key) const {
    for (std::size_t at = HomeOf(key);; at = (at + 1) & (index_.size() - 1)) {
      const std::uint64_t slot = index_[at];
      if (slot == 0 || (((slot ^ key.low) & kTag) == 0 && EntryOf(slot).key == key)) return at;
    }
  }

  void Grow() {
    const std::size_t slots = 2 * index_.size();
    index_ = std::vector<std::uint64_t>();
    index_.resize(slots);
    std::uint64_t number = 0;
    for (const Entry& entry : entries_) {
      index_[SlotOf(entry.key)] = (entry.key.low & kTag) | ++number;
    }
  }

  std::deque<Entry> entries_;
  std::vector<std::uint64_t> index_ = std::vector<std::uint64_t>(64);
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_FIRST_SEEN_H_
