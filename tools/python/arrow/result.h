// A column that we made, for another library to take over without a copy. Its memory is not
// Python's, so any thread may let go of it.
#ifndef NINEFOLD_TOOLS_PYTHON_ARROW_RESULT_H_
#define NINEFOLD_TOOLS_PYTHON_ARROW_RESULT_H_

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "pybind11/pytypes.h"

namespace ninefold::arrow {

class Result : public std::enable_shared_from_this<Result> {
 public:
  Result(std::string format, std::size_t length, std::shared_ptr<Result> child = nullptr)
      : format_(std::move(format)), length_(length), child_(std::move(child)) {}

  // Adds a buffer of that many items, which are not initialised.
  template <class T>
  T* AddBuffer(std::size_t count) {
    return static_cast<T*>(AddBuffer(Allocate(count * sizeof(T))));
  }

  // Memory that lasts as long as this, and a buffer that lies in such memory.
  void* Allocate(std::size_t bytes);
  void* AddBuffer(void* start) {
    buffers_.push_back(start);
    return start;
  }

  // `valid` has a byte for each item, which is 0 for a null.
  void SetNulls(const std::vector<std::uint8_t>& valid);

  // The two capsules of __arrow_c_array__.
  pybind11::tuple Export();

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  template <class T>
  T Share();

  std::string format_;
  std::int64_t length_;
  std::int64_t null_count_ = 0;
  std::shared_ptr<Result> child_;
  std::vector<const void*> buffers_ = {nullptr};
  std::vector<std::unique_ptr<void, Free>> memory_;
};

}  // namespace ninefold::arrow

#endif  // NINEFOLD_TOOLS_PYTHON_ARROW_RESULT_H_
