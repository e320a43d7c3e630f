#include "engine/io/corpus.h"

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/pencil.h"
#include "engine/core/sizes.h"
#include "engine/core/text.h"
#include "engine/io/reader.h"

namespace ninefold {
namespace {

absl::Status AddToCorpus(const Chunk& chunk, std::size_t most, Corpus& corpus) {
  if (corpus.files.empty() || corpus.files.back() != chunk.layout().file) {
    corpus.files.push_back(chunk.layout().file);
  }
  corpus.summary.Add(chunk);
  for (std::size_t i = 0; i < chunk.size() && corpus.puzzles.size() < most; ++i) {
    if (chunk.record(i).malformed) {
      corpus.malformed.push_back(chunk.fault(i));
      continue;
    }
    if (!corpus.puzzles.empty() && chunk.puzzle(i).geometry() != corpus.puzzles.geometry()) {
      return AtLine(
          chunk.layout().file, chunk.record(i).line,
          absl::InvalidArgumentError("this puzzle is not " + SizeName(corpus.puzzles.geometry()) +
                                     ", as those before it are"));
    }
    corpus.puzzles.push_back(chunk.puzzle(i));
    if (chunk.record(i).pencil || !corpus.candidates.empty()) {
      while (corpus.candidates.size() < corpus.puzzles.size()) {
        corpus.candidates.push_back(
            CandidatesOf(corpus.puzzles[corpus.candidates.size()].classic()));
      }
      if (chunk.record(i).pencil) corpus.candidates.back() = chunk.candidates()[i];
    }
    corpus.places.push_back({corpus.files.size() - 1, chunk.record(i).line});
    const GridView* const label = chunk.label(i);
    corpus.labels.push_back(label != nullptr ? std::optional(AnyGrid(*label)) : std::nullopt);
  }
  return absl::OkStatus();
}

}  // namespace

std::string Corpus::Where(std::size_t i) const {
  return absl::StrCat(files[places[i].file], ":", places[i].line);
}

absl::StatusOr<Corpus> ReadCorpus(const Input& input, std::size_t most) {
  NINEFOLD_ASSIGN_OR_RETURN(const std::unique_ptr<Reader> reader, Reader::Open(input));
  return ReadCorpus(*reader, most);
}

absl::StatusOr<Corpus> ReadCorpus(Reader& reader, std::size_t most) {
  constexpr std::size_t kChunk = 4096;
  Corpus corpus;
  for (RawChunk raw; corpus.puzzles.size() < most;) {
    NINEFOLD_ASSIGN_OR_RETURN(const bool more, reader.Next(kChunk, raw));
    if (!more) break;
    NINEFOLD_RETURN_IF_ERROR(AddToCorpus(raw.chunk, most, corpus));
  }
  corpus.skipped = reader.skipped();
  return corpus;
}

}  // namespace ninefold
