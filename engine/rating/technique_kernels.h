// The boundary to the techniques' vector code, which is compiled once for each instruction set.
#ifndef NINEFOLD_ENGINE_RATING_TECHNIQUE_KERNELS_H_
#define NINEFOLD_ENGINE_RATING_TECHNIQUE_KERNELS_H_

#include <cstdint>
#include "engine/rating/cell_set.h"

namespace ninefold {

// What PencilMarks holds.
struct MarkSets {
  CellSet places[9];  // by digit - 1; a filled cell stays in its own digit's set
  CellSet open;
};

struct RoundsResult {
  std::uint8_t rounds;  // that made progress
  bool lacked_single;   // in some round
  bool broken;
  bool finished;  // broken, solved or stalled
};

struct TechniqueKernels {
  int lanes;

  // Runs rounds of singles, and of locked candidates if `locked`, on at most `lanes` boards that
  // are not broken, until most are finished.
  void (*run_rounds)(MarkSets* const* boards, int count, bool locked, RoundsResult* results);

  // One round, which returns whether it removed a candidate. `solution` is any that the board has.
  bool (*use_subsets)(MarkSets& board, const std::uint8_t* solution);
  bool (*use_fish)(MarkSets& board, const std::uint8_t* solution);
};

namespace portable {
extern const TechniqueKernels kTechniques;
}
namespace avx2 {
extern const TechniqueKernels kTechniques;
}
namespace avx512 {
extern const TechniqueKernels kTechniques;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_RATING_TECHNIQUE_KERNELS_H_
