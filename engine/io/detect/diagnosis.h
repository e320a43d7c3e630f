// Says why a file has no puzzle in it.
#ifndef NINEFOLD_ENGINE_IO_DETECT_DIAGNOSIS_H_
#define NINEFOLD_ENGINE_IO_DETECT_DIAGNOSIS_H_

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace ninefold {

// Why bytes that start like this are not text that can be read, if they are not.
std::optional<std::string> DiagnoseEncoding(std::string_view head);

// What text without a well-formed puzzle holds instead, if that is something well known.
std::optional<std::string> DiagnoseContent(std::string_view head);

// The only NotFound error of the readers, so that an archive can pass over the member.
absl::Status NoPuzzle(const std::string& file, const std::optional<std::string>& cause);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DETECT_DIAGNOSIS_H_
