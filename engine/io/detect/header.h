// Tells a table's header from the titles above it.
#ifndef NINEFOLD_ENGINE_IO_DETECT_HEADER_H_
#define NINEFOLD_ENGINE_IO_DETECT_HEADER_H_

#include <string_view>

#include "engine/io/detect/sample.h"
#include "engine/io/input.h"

namespace ninefold {

// A row of the sample's preamble, or null.
const SampleRow* FindHeader(const Sample& sample, const Input& input);

// A field of the header, without the mark of a comment.
std::string_view BareName(std::string_view name);

// Whether a file without puzzles is a table that has no rows.
bool IsHeaderAlone(std::string_view text);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DETECT_HEADER_H_
