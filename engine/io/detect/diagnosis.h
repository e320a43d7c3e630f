// Says why a file has no puzzle in it.
#ifndef NINEFOLD_ENGINE_IO_DETECT_DIAGNOSIS_H_
#define NINEFOLD_ENGINE_IO_DETECT_DIAGNOSIS_H_

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace ninefold {

// Fails if bytes that start like this are not text that can be read.
absl::Status DiagnoseEncoding(const std::string& file, std::string_view head);

// Fails if text without a well-formed puzzle holds something else that is well known.
absl::Status DiagnoseContent(const std::string& file, std::string_view head);

// Whether such a text has damaged puzzles, and not merely a few numbers.
bool SeemsMeantAsPuzzles(std::string_view text);

inline constexpr const char* kNoTextPuzzle =
    "expected 81 cells in a row, or nine rows of nine; if the grids have another size, --size or "
    "--box shows what is wrong with them";
inline constexpr const char* kNoJsonPuzzle =
    "the JSON has no string of 81 cells, no 9x9 array, and no grid of another size";

// The only NotFound error of the readers, so that an archive can pass over the member.
absl::Status NoPuzzle(const std::string& file, const std::string& cause);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DETECT_DIAGNOSIS_H_
