// A growing array that leaves new items uninitialised and keeps its memory when cleared, so that a
// chunk touches no fresh page and writes each byte once.
#ifndef NINEFOLD_ENGINE_IO_BYTES_BUFFER_H_
#define NINEFOLD_ENGINE_IO_BYTES_BUFFER_H_

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <string_view>
#include <type_traits>
#include <utility>

#include "absl/types/span.h"

namespace ninefold {

template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  Buffer(Buffer&& other) noexcept { *this = std::move(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    return *this;
  }
  ~Buffer() { std::free(items_); }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return items_; }
  const T* data() const { return items_; }
  T& operator[](std::size_t i) { return items_[i]; }
  const T& operator[](std::size_t i) const { return items_[i]; }
  absl::Span<const T> span() const { return {items_, size_}; }
  absl::Span<T> span() { return {items_, size_}; }

  // Room for `count` more items. It becomes part of the array through Resize.
  T* Room(std::size_t count) {
    if (size_ + count > capacity_ || items_ == nullptr) Grow(size_ + count);
    return items_ + size_;
  }
  T* Extend(std::size_t count) {
    T* room = Room(count);
    size_ += count;
    return room;
  }
  void Resize(std::size_t size) {
    if (size > capacity_) Grow(size);
    size_ = size;
  }
  void Clear() { size_ = 0; }
  void Push(const T& item) { *Extend(1) = item; }

  std::string_view view() const requires std::is_same_v<T, char> { return {items_, size_}; }
  void Append(std::string_view text) requires std::is_same_v<T, char> {
    if (!text.empty()) std::memcpy(Extend(text.size()), text.data(), text.size());
  }

 private:
  [[gnu::noinline]] void Grow(std::size_t needed) {
    capacity_ = std::max({needed, capacity_ + capacity_ / 2, std::size_t{64}});
    void* grown = std::realloc(static_cast<void*>(items_), capacity_ * sizeof(T));
    if (grown == nullptr) throw std::bad_alloc();
    items_ = static_cast<T*>(grown);
    // A document fills hundreds of megabytes once, and the page faults would be half of its time.
    constexpr std::size_t kLarge = 16 << 20;
    if (capacity_ * sizeof(T) < kLarge) return;
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(grown) % getpagesize();
    madvise(static_cast<char*>(grown) - offset, offset + capacity_ * sizeof(T), MADV_HUGEPAGE);
  }

  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

using Text = Buffer<char>;

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_BYTES_BUFFER_H_
