// What a run checks, and how its cases are cut into blocks.
#ifndef NINEFOLD_ENGINE_VERIFY_PLAN_H_
#define NINEFOLD_ENGINE_VERIFY_PLAN_H_

#include <cstdint>
#include <vector>

#include "engine/verify/families.h"
#include "engine/verify/subject.h"

namespace ninefold::verify {

inline constexpr std::uint64_t kDefaultBudget = 100'000;

struct Plan {
  std::vector<Subject> subjects;
  absl::Span<const Grid> corpus = {};
  std::uint64_t random = 0;  // how many random cases follow the corpus
  std::uint64_t seed = 1;
  std::vector<const Family*> families = {};
  const Variant* judge = &ReferenceVariant();
  std::uint64_t budget = kDefaultBudget;
  double timeout = kDefaultTimeout;
  int threads = 1;
};

// One thread makes, decides and checks a block. Its cases depend only on the plan and its number.
struct Block {
  bool from_corpus;
  std::uint64_t number;  // among those of the corpus, or among the random ones
  std::uint64_t first;   // likewise
  std::size_t size;
  bool thorough;        // every question is asked, in several arrangements; otherwise only one
  std::uint64_t limit;  // how far its solutions are counted
};

// The corpus comes first. Blocks start small and thorough, and grow so that a long run is cheap.
std::vector<Block> BlocksOf(const Plan& plan);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_PLAN_H_
