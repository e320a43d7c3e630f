// Compresses what is written to an output file.
#ifndef NINEFOLD_ENGINE_IO_WRITE_COMPRESSOR_H_
#define NINEFOLD_ENGINE_IO_WRITE_COMPRESSOR_H_

#include <memory>

#include "engine/io/write/output_file.h"

namespace ninefold {

std::unique_ptr<OutputFile> WithGzip(std::unique_ptr<OutputFile> file);
std::unique_ptr<OutputFile> WithZstd(std::unique_ptr<OutputFile> file);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_COMPRESSOR_H_
