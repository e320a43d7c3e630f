// The three structs of Apache Arrow's C data and stream interfaces. Their layout is all that
// libraries share, so none has to be linked.
#ifndef NINEFOLD_TOOLS_PYTHON_ARROW_INTERFACE_H_
#define NINEFOLD_TOOLS_PYTHON_ARROW_INTERFACE_H_

#include <cstdint>

namespace ninefold::arrow {

// Each is passed in a Python capsule of that name. Whoever takes one over clears its `release`.

struct Schema {
  static constexpr const char* kCapsule = "arrow_schema";
  static constexpr std::int64_t kNullable = 2;

  const char* format;
  const char* name;
  const char* metadata;
  std::int64_t flags;
  std::int64_t n_children;
  Schema** children;
  Schema* dictionary;
  void (*release)(Schema*);
  void* private_data;
};

struct Array {
  static constexpr const char* kCapsule = "arrow_array";

  std::int64_t length;
  std::int64_t null_count;
  std::int64_t offset;
  std::int64_t n_buffers;
  std::int64_t n_children;
  const void** buffers;  // the first has a bit for each item that is not null, or is null
  Array** children;
  Array* dictionary;
  void (*release)(Array*);
  void* private_data;
};

struct Stream {
  static constexpr const char* kCapsule = "arrow_array_stream";

  int (*get_schema)(Stream*, Schema*);
  int (*get_next)(Stream*, Array*);
  const char* (*get_last_error)(Stream*);
  void (*release)(Stream*);
  void* private_data;
};

// An item of an array of string views. A short one stands in place of the last three members.
struct View {
  static constexpr int kLongestInline = 12;

  std::int32_t size;
  char prefix[4];
  std::int32_t buffer;
  std::int32_t offset;
};

// For a std::unique_ptr to one of the three.
struct Releaser {
  template <class T>
  void operator()(T* owned) const {
    if (owned->release != nullptr) owned->release(owned);
    delete owned;
  }
};

}  // namespace ninefold::arrow

#endif  // NINEFOLD_TOOLS_PYTHON_ARROW_INTERFACE_H_
