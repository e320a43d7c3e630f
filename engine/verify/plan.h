// What a run checks, and how its cases are cut into blocks.
#ifndef NINEFOLD_ENGINE_VERIFY_PLAN_H_
#define NINEFOLD_ENGINE_VERIFY_PLAN_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/harness/attempt.h"
#include "engine/harness/contender.h"
#include "engine/verify/families.h"

namespace ninefold::verify {

inline constexpr std::uint64_t kDefaultBudget = 100'000;
inline constexpr double kDefaultAllowance = 20;

// Counts are known up to this many solutions.
inline constexpr std::uint64_t kCountLimit = 100;

// Cases of one family, which come after the random ones.
struct FamilyCases {
  bool IsFor(const Contender& solver) const {
    return family->make_marks == nullptr || solver.takes_pencil_marks;
  }

  const Family* family;
  std::uint64_t size;
};

struct Plan {
  std::vector<Contender> solvers;
  Geometry geometry = {};  // of every case
  GridSpan corpus = {};
  absl::Span<const Candidates> corpus_marks = {};  // empty, or one for each of the corpus
  std::uint64_t random = 0;                        // how many random cases follow the corpus
  std::vector<const Family*> families = {};        // those that are mixed in them
  std::vector<FamilyCases> series = {};
  std::uint64_t seed = 1;
  const Variant* judge = &ReferenceVariant();
  std::uint64_t budget = kDefaultBudget;
  double timeout = kDefaultTimeout;

  // If set, an outside solver has this many seconds for the families that can take minutes. A case
  // that it does not get through is unchecked rather than a hang, unless `reference` finishes it.
  std::optional<double> allowance = {};

  bool strict = false;  // an unchecked case is a failure
  int threads = 1;
};

// Each variant once, or once for each instruction set if it has a build for each.
std::vector<Contender> OnEachIsa(absl::Span<const Contender> solvers, absl::Span<const Isa> isas);

// Sets `families` and `series`, once `solvers` and `random` are set. `names` are those of families,
// or "all"; with none, the default applies. Only the default keeps the allowance.
absl::Status ChooseFamilies(absl::Span<const std::string> names, Plan& plan);

// One thread makes, decides and checks a block. Its cases depend only on the plan and its number.
struct Block {
  enum class Source { kCorpus, kRandom, kSeries };

  Source source;
  std::uint64_t number;  // among those of the corpus, the random cases or its series
  std::uint64_t first;   // likewise
  std::size_t size;
  bool thorough;        // every question is asked, and not only the main one
  std::uint64_t limit;  // how far its solutions are counted

  std::size_t series = 0;                // its place among the plan's
  std::optional<double> allowance = {};  // its part of the plan's
};

// The corpus comes first. Blocks start small and thorough, and grow so that a long run is cheap.
std::vector<Block> BlocksOf(const Plan& plan);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_PLAN_H_
