#include "tools/play/pasted.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/io/corpus.h"
#include "engine/io/reader.h"

namespace ninefold {

absl::StatusOr<std::vector<Grid>> ReadPasted(std::string_view text) {
  Reader reader(SourceOf(std::string(text)), "<text>", {.classic_command = "the game"});
  const absl::StatusOr<Corpus> corpus = ReadCorpus(reader);
  if (!corpus.ok()) {
    return absl::InvalidArgumentError(
        absl::StrReplaceAll(corpus.status().message(),
                            {{"<text>: ", ""}, {"<text>:", "line "}, {"<text>", "the text"}}));
  }
  if (!corpus->malformed.empty()) {
    const Malformed& fault = corpus->malformed.front();
    return absl::InvalidArgumentError(absl::StrCat("line ", fault.line, ": ", fault.cause));
  }
  if (corpus->puzzles.empty()) return absl::InvalidArgumentError("there is no puzzle in the text");
  const absl::Span<const Grid> puzzles = corpus->puzzles.classic();
  return std::vector(puzzles.begin(), puzzles.end());
}

}  // namespace ninefold
