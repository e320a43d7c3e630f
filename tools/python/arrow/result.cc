#include "tools/python/arrow/result.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <type_traits>

#include "pybind11/pybind11.h"
#include "tools/python/arrow/interface.h"

namespace ninefold::arrow {
namespace {

// What an exported Schema or Array points to.
template <class T>
struct Holdings {
  std::shared_ptr<Result> result;
  std::unique_ptr<T, Releaser> child;
  T* children[1] = {child.get()};
};

template <class T>
pybind11::object Wrap(const T& shared) {
  return pybind11::capsule(new T(shared), T::kCapsule, [](PyObject* capsule) {
    Releaser()(static_cast<T*>(PyCapsule_GetPointer(capsule, T::kCapsule)));
  });
}

}  // namespace

void* Result::Allocate(std::size_t bytes) {
  // Faulting in small pages would take longer than solving what goes into them.
  constexpr std::size_t kHugePage = 2 << 20;
  const std::size_t unit = bytes >= kHugePage ? kHugePage : 64;
  const std::size_t size = (bytes / unit + 1) * unit;
  void* const memory = memory_.emplace_back(std::aligned_alloc(unit, size)).get();
  if (memory == nullptr) throw std::bad_alloc();
  if (unit == kHugePage) madvise(memory, size, MADV_HUGEPAGE);
  return memory;
}

void Result::SetNulls(const std::vector<std::uint8_t>& valid) {
  if (valid.empty() || std::memchr(valid.data(), 0, valid.size()) == nullptr) return;
  null_count_ = std::count(valid.begin(), valid.end(), 0);
  auto* const bits = static_cast<std::uint8_t*>(Allocate(length_ / 8 + 1));
  std::fill_n(bits, length_ / 8 + 1, 0);
  for (std::int64_t i = 0; i < length_; ++i) bits[i / 8] |= (valid[i] != 0 ? 1 : 0) << i % 8;
  buffers_[0] = bits;
}

template <class T>
T Result::Share() {
  auto* const holdings =
      new Holdings<T>{shared_from_this(),
                      std::unique_ptr<T, Releaser>(child_ ? new T(child_->Share<T>()) : nullptr)};
  T shared = {};
  if constexpr (std::is_same_v<T, Schema>) {
    shared.format = format_.c_str();
    shared.name = "item";
    shared.flags = Schema::kNullable;
  } else {
    shared.length = length_;
    shared.null_count = null_count_;
    shared.n_buffers = buffers_.size();
    shared.buffers = buffers_.data();
  }
  shared.n_children = child_ ? 1 : 0;
  shared.children = holdings->children;
  shared.private_data = holdings;
  shared.release = [](T* released) {
    delete static_cast<Holdings<T>*>(released->private_data);
    released->release = nullptr;
  };
  return shared;
}

pybind11::tuple Result::Export() {
  return pybind11::make_tuple(Wrap(Share<Schema>()), Wrap(Share<Array>()));
}

}  // namespace ninefold::arrow
