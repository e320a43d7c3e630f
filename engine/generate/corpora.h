// The corpora of datasets/, built into the program.
#ifndef NINEFOLD_ENGINE_GENERATE_CORPORA_H_
#define NINEFOLD_ENGINE_GENERATE_CORPORA_H_

#include <string>
#include <vector>

#include "engine/core/any_grid.h"
#include "ninefold/types.h"

namespace ninefold {

struct ShippedCorpus {
  std::string name;  // the file's, without ".txt"
  GridList puzzles;
};

// Those of that geometry, if any. For 9x9 they are easy, medium, hard, minimal, extreme,
// several-solutions, unsolvable and low-clue, in that order.
std::vector<ShippedCorpus> ShippedCorpora(Geometry geometry = {});

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_CORPORA_H_
