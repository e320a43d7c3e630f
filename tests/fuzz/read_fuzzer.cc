#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/fuzz/reader_checks.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (const auto promise = ninefold::BrokenPromise({reinterpret_cast<const char*>(data), size})) {
    std::fprintf(stderr, "broken promise: %s\n", promise->c_str());
    std::abort();
  }
  return 0;
}
