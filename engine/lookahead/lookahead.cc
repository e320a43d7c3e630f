#include "engine/lookahead/lookahead.h"

#include <algorithm>

namespace ninefold {

namespace avx512 {
extern const SweepKernel kSweepKernel;
}
namespace avx2 {
extern const SweepKernel kSweepKernel;
}
namespace portable {
extern const SweepKernel kSweepKernel;
}

namespace {

const SweepKernel& SweepKernelFor([[maybe_unused]] Isa isa) {
#ifdef __x86_64__
  if (isa == Isa::kAvx512) return avx512::kSweepKernel;
  if (isa == Isa::kAvx2) return avx2::kSweepKernel;
#endif
  return portable::kSweepKernel;
}

}  // namespace

LookaheadPlan::LookaheadPlan(Isa isa) : kernel(SweepKernelFor(isa)) {}

void LookaheadPlan::Prepare(const CandidateGrid& grid, const CandidateSet& tried) {
  open = 0;
  grid.open().ForEach([&](Candidate candidate) { index[candidate] = open++; });
  assumed.clear();
  tried.ForEach([&](Candidate candidate) { assumed.push_back(candidate); });

  // Sorting first makes each loop over members as long as the last, and so predictable.
  std::array<std::array<Constraint, kConstraints>, 10> by_size;
  std::fill_n(constraints.count, 10, 0);
  for (int constraint = 0; constraint < kConstraints; ++constraint) {
    const int size = kSizeOfSet[grid.choices(constraint)];
    by_size[size][constraints.count[size]++] = constraint;
  }
  for (int size = 2; size <= 9; ++size) {
    std::uint16_t* member = constraints.members[size];
    for (int k = 0; k < constraints.count[size]; ++k) {
      const Constraint constraint = by_size[size][k];
      ForEachBit(grid.choices(constraint),
                 [&](int i) { *member++ = sizeof(TrialState) * index[kMembers[constraint][i]]; });
    }
  }
}

void Lookahead::Start(const CandidateGrid& grid, const LookaheadPlan& plan) {
  grid_ = grid;
  plan_ = &plan;
  alive_.assign((plan.assumed.size() + kTrialLanes - 1) / kTrialLanes, Block{});
  states_.assign(alive_.size() * plan.open, TrialState{});
  for (std::size_t lane = 0; lane < plan.assumed.size(); ++lane) {
    const std::size_t block = lane / kTrialLanes;
    const std::size_t word = lane % kTrialLanes / 64;
    const std::uint64_t bit = std::uint64_t{1} << lane % 64;
    alive_[block].lanes[word] |= bit;
    states_[block * plan.open + plan.index[plan.assumed[lane]]].placed[word] = bit;
  }
}

void Lookahead::Place(Candidate candidate) {
  const CandidateSet open = grid_.open();
  grid_.Place(candidate);
  Settle(open);
}

bool Lookahead::Remove(absl::Span<const Candidate> candidates) {
  const CandidateSet open = grid_.open();
  bool changed = false;
  for (const Candidate candidate : candidates) {
    if (!grid_.open().Has(candidate)) continue;
    grid_.Remove(candidate);
    changed = true;
  }
  if (changed) Settle(open);
  return changed;
}

void Lookahead::Settle(CandidateSet open) {
  grid_.PlaceSingles();
  if (grid_.broken()) return;
  open.Drop(grid_.open());
  open.ForEach([&](Candidate candidate) {
    for (std::size_t i = plan_->index[candidate]; i < states_.size(); i += plan_->open) {
      (grid_.IsPlaced(candidate) ? states_[i].placed : states_[i].removed) = ~TrialLanes{};
    }
  });
}

bool Lookahead::Sweep(SweepKind kind, std::vector<Candidate>& refuted) {
  bool moved = false;
  for (std::size_t block = 0; block < alive_.size(); ++block) {
    SweepResult result;
    plan_->kernel.sweep(plan_->constraints, kind, &states_[block * plan_->open], result);
    TrialLanes& alive = alive_[block].lanes;
    const TrialLanes died = alive & result.broken;
    alive ^= died;
    for (int word = 0; word < kTrialWords; ++word) {
      moved |= (result.moved[word] & alive[word]) != 0;
      ForEachBit(died[word], [&](int bit) {
        refuted.push_back(plan_->assumed[block * kTrialLanes + 64 * word + bit]);
      });
    }
  }
  return moved;
}

std::vector<int> Lookahead::CountRemovals() const {
  std::vector<int> totals(plan_->open);
  for (std::size_t block = 0; block < alive_.size(); ++block) {
    plan_->kernel.count_removals(&states_[block * plan_->open], plan_->open, alive_[block].lanes,
                                 totals.data());
  }
  return totals;
}

}  // namespace ninefold
