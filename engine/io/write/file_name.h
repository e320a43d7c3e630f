// What an output's name promises. Other programs go by it, so it must be true.
#ifndef NINEFOLD_ENGINE_IO_WRITE_FILE_NAME_H_
#define NINEFOLD_ENGINE_IO_WRITE_FILE_NAME_H_

#include <string>

#include "absl/status/status.h"
#include "engine/io/write/printer.h"

namespace ninefold {

enum class Compression { kNone, kGzip, kZstd, kXz, kBzip2 };

// By the ending, in capitals or not.
Compression CompressionOf(const std::string& path);

// "a.csv" for "a.csv.gz", and for "a.csv".
std::string WithoutCompression(const std::string& path);

// The format that the ending before any compression promises, or else the line format.
Format FormatOfName(const std::string& path);

// Refuses the name of a format that is not the one to be written, and says what to do instead.
// `array` is whether that is a NumPy array.
absl::Status CheckOutputName(const std::string& path, bool array);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_FILE_NAME_H_
