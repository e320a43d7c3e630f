#include "tools/play/pasted.h"

#include <sys/mman.h>
#include <unistd.h>

#include <string>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/io/corpus.h"

namespace ninefold {

absl::StatusOr<std::vector<Grid>> ReadPasted(std::string_view text) {
  // The reader takes files, so the text becomes one that lives in memory.
  const int file = memfd_create("pasted", MFD_CLOEXEC);
  const absl::Cleanup closer = [file] { close(file); };
  if (write(file, text.data(), text.size()) != std::ssize(text)) {
    return absl::InternalError("cannot hold the text in memory");
  }
  const std::string path = absl::StrCat("/proc/self/fd/", file);

  const absl::StatusOr<Corpus> corpus = ReadCorpus({.files = {path}});
  if (!corpus.ok()) {
    return absl::InvalidArgumentError(absl::StrReplaceAll(
        corpus.status().message(), {{path + ": ", ""}, {path + ":", "line "}, {path, "the text"}}));
  }
  if (!corpus->malformed.empty()) {
    const Malformed& fault = corpus->malformed.front();
    return absl::InvalidArgumentError(absl::StrCat("line ", fault.line, ": ", fault.cause));
  }
  if (corpus->puzzles.empty()) return absl::InvalidArgumentError("there is no puzzle in the text");
  return corpus->puzzles;
}

}  // namespace ninefold
