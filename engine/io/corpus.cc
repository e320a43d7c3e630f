#include "engine/io/corpus.h"

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/io/reader.h"

namespace ninefold {
namespace {

void AddToCorpus(const Chunk& chunk, std::size_t most, Corpus& corpus) {
  if (corpus.files.empty() || corpus.files.back() != chunk.table().file) {
    corpus.files.push_back(chunk.table().file);
  }
  auto fault = chunk.faults().begin();
  for (std::size_t i = 0; i < chunk.size() && corpus.puzzles.size() < most; ++i) {
    if (chunk.record(i).malformed) {
      corpus.malformed.push_back(*fault++);
      continue;
    }
    corpus.puzzles.push_back(chunk.puzzles()[i]);
    corpus.places.push_back({corpus.files.size() - 1, chunk.record(i).line});
    const Grid* const label = chunk.label(i);
    corpus.labels.push_back(label != nullptr ? std::optional(*label) : std::nullopt);
  }
}

}  // namespace

std::string Corpus::Where(std::size_t i) const {
  return absl::StrCat(files[places[i].file], ":", places[i].line);
}

absl::StatusOr<Corpus> ReadCorpus(const Input& input, std::size_t most) {
  constexpr std::size_t kChunk = 4096;
  NINEFOLD_ASSIGN_OR_RETURN(const std::unique_ptr<Reader> reader, Reader::Open(input));
  Corpus corpus;
  for (RawChunk raw; corpus.puzzles.size() < most;) {
    NINEFOLD_ASSIGN_OR_RETURN(const std::size_t left, reader->Look(0));
    if (left == 0) break;
    NINEFOLD_RETURN_IF_ERROR(reader->Take(kChunk, raw));
    NINEFOLD_RETURN_IF_ERROR(raw.Parse());
    AddToCorpus(raw.chunk, most, corpus);
  }
  corpus.skipped = reader->skipped();
  return corpus;
}

}  // namespace ninefold
