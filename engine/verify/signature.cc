#include "engine/verify/signature.h"

#include <algorithm>

#include "engine/core/transform.h"
#include "engine/solvers/scalar/weighted.h"
#include "engine/verify/seed_puzzles.h"

namespace ninefold::verify {

// Long enough to refill the lanes. A changed given leaves many solutions, none, or a conflict.
std::vector<Grid> SignatureCorpus() {
  constexpr int kSeeds = 64;
  constexpr std::size_t kPuzzles = 640;
  Random random(9);
  const std::vector<SeedPuzzles> seeds = MakeSeedPuzzles(kSeeds, random, *MakeWeighted());
  std::vector<Grid> corpus;
  for (std::size_t i = 0; corpus.size() < kPuzzles; ++i) {
    const SeedPuzzles& item = seeds[i % kSeeds];
    corpus.push_back(RandomTransform(random)(item.minimal.classic()));
    corpus.push_back(RandomTransform(random)(item.two.classic()));
    for (const int digit : {0, 1 + static_cast<int>(random.Below(9))}) {
      Grid& changed = corpus.emplace_back(RandomTransform(random)(item.minimal.classic()));
      *std::find_if(changed.begin(), changed.end(), [](int given) { return given != 0; }) = digit;
    }
  }
  return corpus;
}

std::uint64_t Signature(const Variant& variant, absl::Span<const Grid> corpus) {
  constexpr std::uint64_t kBudget = 5000;
  const std::unique_ptr<Solver> solver = variant.make(Isa::kPortable);
  std::vector<Answer> answers(corpus.size());
  std::uint64_t steps = 0;
  for (const std::uint64_t limit : {1, 2, 20}) {
    steps += solver->Solve(corpus, {limit, kBudget}, absl::MakeSpan(answers));
  }
  return steps;
}

}  // namespace ninefold::verify
