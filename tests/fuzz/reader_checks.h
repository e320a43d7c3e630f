// Reads and prints bytes in memory, and checks what must hold whatever they are.
#ifndef NINEFOLD_TESTS_FUZZ_READER_CHECKS_H_
#define NINEFOLD_TESTS_FUZZ_READER_CHECKS_H_

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/io/input.h"
#include "engine/io/write/printer.h"

namespace ninefold {

// How bytes reach the reader.
struct Delivery {
  std::size_t records = 1000;  // in a chunk
  std::size_t trickle = 0;     // bytes in each read of a slow pipe; 0 for a file
  bool pauses = false;  // the pipe falls silent after each read, for longer than anyone waits
  Input input = {};
};

// For each record: its 81 cells and any label after a space, or "malformed".
absl::StatusOr<std::vector<std::string>> ReadAll(std::string_view bytes,
                                                 const Delivery& delivery = {});

// What `convert` prints or, if the style keeps rows, a filter that keeps every one.
absl::StatusOr<std::string> PrintAll(std::string_view bytes, const Style& style,
                                     const Delivery& delivery = {});

// The promise that these bytes break, if any.
std::optional<std::string> BrokenPromise(std::string_view bytes);

}  // namespace ninefold

#endif  // NINEFOLD_TESTS_FUZZ_READER_CHECKS_H_
