// Settles a table from its sample: the header, and which columns hold the puzzle and its labels.
#ifndef NINEFOLD_ENGINE_IO_DETECT_COLUMNS_H_
#define NINEFOLD_ENGINE_IO_DETECT_COLUMNS_H_

#include "absl/status/status.h"
#include "engine/io/detect/sample.h"
#include "engine/io/input.h"
#include "engine/io/layout.h"

namespace ninefold {

// The sample has columns. Fails if the input names one that it lacks, or must name one and does
// not.
absl::Status SettleColumns(const Sample& sample, const Input& input, Layout& layout);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DETECT_COLUMNS_H_
