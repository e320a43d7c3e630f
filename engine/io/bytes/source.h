// Where bytes come from.
#ifndef NINEFOLD_ENGINE_IO_BYTES_SOURCE_H_
#define NINEFOLD_ENGINE_IO_BYTES_SOURCE_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"

namespace ninefold {

class Source {
 public:
  virtual ~Source() = default;

  // Waits for at least one byte. Returns how many it stored, or 0 at the end. An error names the
  // file.
  virtual absl::StatusOr<std::size_t> Read(char* to, std::size_t most) = 0;

  // Whether, within that time, Read has something to return.
  virtual bool Ready(int /*milliseconds*/) { return true; }

  // The bytes still to come, if that is known.
  virtual std::optional<std::uint64_t> Left() const { return std::nullopt; }
};

inline constexpr const char* kStandardInputName = "<stdin>";

// "-" means standard input. With `in_parallel`, the idle threads of the caller's oneTBB arena share
// each long read of a regular file.
absl::StatusOr<std::unique_ptr<Source>> OpenSource(const std::string& path,
                                                   bool in_parallel = false);

// The rest of `source`, as a file without a name in TMPDIR. Its path lasts as long as the result.
absl::StatusOr<std::shared_ptr<const std::string>> Spool(Source& source, const std::string& name);

std::unique_ptr<Source> SourceOf(std::string bytes);

// "FILE: cannot ACTION: " and the cause that errno gives.
absl::Status SystemError(const std::string& file, const char* action);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_BYTES_SOURCE_H_
