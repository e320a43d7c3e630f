// Compresses what is written to an output, on as many threads as the current arena has.
//
// Each format is written as one stream, since some readers stop in silence after the first. The
// bytes depend neither on how the text was cut into writes nor on the number of threads.
#ifndef NINEFOLD_ENGINE_IO_WRITE_COMPRESSOR_H_
#define NINEFOLD_ENGINE_IO_WRITE_COMPRESSOR_H_

#include <memory>

#include "engine/io/write/destination.h"
#include "engine/io/write/file_name.h"

namespace ninefold {

// Null for no compression. Closing it ends the stream, and leaves `file` open.
std::unique_ptr<ByteSink> MakeCompressor(Compression compression, ByteSink& file);

std::unique_ptr<ByteSink> MakeGzipCompressor(ByteSink& file, int threads);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_COMPRESSOR_H_
