// The spread of clues and difficulty, as each form of an audit's report shows it.
#ifndef NINEFOLD_ENGINE_DATASETS_HISTOGRAM_H_
#define NINEFOLD_ENGINE_DATASETS_HISTOGRAM_H_

#include <cstdint>
#include <string>
#include <vector>

#include "engine/datasets/audit.h"

namespace ninefold {

struct Histogram {
  struct Bar {
    std::string label;
    std::uint64_t count;
    double share = 0;   // of all the counts
    double length = 0;  // as a share of the longest bar
  };

  std::string title;
  std::string measure;  // what a bar's label gives
  std::string meaning;  // for a reader who has not seen the manual
  std::vector<Bar> bars = {};
};

// Clues, tiers and scores, leaving out any that has nothing to count.
std::vector<Histogram> HistogramsOf(const AuditSummary& summary);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_HISTOGRAM_H_
