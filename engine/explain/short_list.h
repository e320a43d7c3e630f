// A list whose greatest length is known. Unlike absl::InlinedVector it is copied as plain bytes,
// which matters for steps: several are made and dropped for each one that is kept.
#ifndef NINEFOLD_ENGINE_EXPLAIN_SHORT_LIST_H_
#define NINEFOLD_ENGINE_EXPLAIN_SHORT_LIST_H_

#include <array>
#include <cstddef>
#include <cstdint>

namespace ninefold {

template <class T, int kRoom>
class ShortList {
 public:
  void push_back(const T& item) { items_[size_++] = item; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const T& operator[](std::size_t i) const { return items_[i]; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return begin() + size_; }
  T* begin() { return items_.data(); }
  T* end() { return begin() + size_; }

 private:
  std::array<T, kRoom> items_{};
  std::uint16_t size_ = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_SHORT_LIST_H_
