#include "engine/io/write/output_file.h"

#include <utility>

#include "engine/core/errors.h"
#include "engine/io/write/compressor.h"
#include "engine/io/write/destination.h"
#include "engine/io/write/file_name.h"

namespace ninefold {

OutputFile::OutputFile() = default;
OutputFile::~OutputFile() = default;

absl::StatusOr<std::unique_ptr<OutputFile>> OutputFile::Open(const std::string& path,
                                                             const OutputOptions& options) {
  NINEFOLD_RETURN_IF_ERROR(CheckOutputName(path, options.header_bytes > 0));
  std::unique_ptr<OutputFile> file(new OutputFile());
  NINEFOLD_ASSIGN_OR_RETURN(file->destination_, Destination::Open(path, options.flush));
  file->compressor_ = MakeCompressor(CompressionOf(path), *file->destination_);
  file->header_bytes_ = options.header_bytes;
  if (options.header_bytes == 0) return file;
  if (file->compressor_ || !file->destination_->IsDraft()) {
    NINEFOLD_ASSIGN_OR_RETURN(file->spool_, Destination::Temporary());
  } else {
    NINEFOLD_RETURN_IF_ERROR(file->Write(std::string(options.header_bytes, '\0')));
  }
  return file;
}

ByteSink& OutputFile::Front() { return compressor_ ? *compressor_ : *destination_; }

absl::Status OutputFile::Write(std::string_view bytes) {
  return spool_ ? spool_->Write(bytes) : Front().Write(bytes);
}

absl::Status OutputFile::Close() {
  if (header_.size() != header_bytes_) return absl::InternalError("the header does not fit");
  if (spool_) {
    NINEFOLD_RETURN_IF_ERROR(Front().Write(header_));
    NINEFOLD_RETURN_IF_ERROR(spool_->CopyTo(Front()));
  } else if (header_bytes_ > 0) {
    NINEFOLD_RETURN_IF_ERROR(destination_->RewriteStart(header_));
  }
  if (compressor_) NINEFOLD_RETURN_IF_ERROR(compressor_->Close());
  NINEFOLD_RETURN_IF_ERROR(destination_->Close());
  closed_ = true;
  return absl::OkStatus();
}

absl::Status OutputFile::Commit() {
  if (!closed_) NINEFOLD_RETURN_IF_ERROR(Close());
  return destination_->Commit();
}

}  // namespace ninefold
