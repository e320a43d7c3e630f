// Reads all of an input into memory.
#ifndef NINEFOLD_ENGINE_IO_CORPUS_H_
#define NINEFOLD_ENGINE_IO_CORPUS_H_

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/io/chunk.h"
#include "engine/io/input.h"
#include "engine/io/summary.h"

namespace ninefold {

struct Place {
  std::size_t file;  // an index into Corpus::files
  std::uint64_t line;
};

struct Corpus {
  // The well-formed records, in order, which must all have one size. These three are equally long.
  GridList puzzles;
  std::vector<Place> places;
  std::vector<std::optional<AnyGrid>> labels;

  // Empty unless some are pencil marks, and then as long too.
  std::vector<Candidates> candidates;

  std::vector<Malformed> malformed;
  std::vector<std::string> files;
  std::vector<std::string> skipped;  // the members of archives that hold no puzzle
  InputSummary summary;

  // "FILE:LINE" of puzzles[i].
  std::string Where(std::size_t i) const;
};

// Stops after `most` well-formed puzzles. Fails on a file that cannot be read, is cut short, is
// past a limit, or has text but no puzzle.
absl::StatusOr<Corpus> ReadCorpus(const Input& input,
                                  std::size_t most = std::numeric_limits<std::size_t>::max());

class Reader;
absl::StatusOr<Corpus> ReadCorpus(Reader& reader,
                                  std::size_t most = std::numeric_limits<std::size_t>::max());

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_CORPUS_H_
