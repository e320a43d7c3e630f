// The corpora of datasets/, built into the program.
#ifndef NINEFOLD_ENGINE_GENERATE_CORPORA_H_
#define NINEFOLD_ENGINE_GENERATE_CORPORA_H_

#include <string>
#include <vector>

#include "ninefold/types.h"

namespace ninefold {

struct ShippedCorpus {
  std::string name;  // the file's, without ".txt"
  std::vector<Grid> puzzles;
};

// easy, medium, hard, minimal, extreme, several-solutions, unsolvable and low-clue, in that order.
std::vector<ShippedCorpus> ShippedCorpora();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_CORPORA_H_
