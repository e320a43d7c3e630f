// A step needs some candidates to be gone, and makes others go. Working back from the last step,
// one is kept if it is the first to remove a candidate that is needed, and that no step kept after
// it removes in time.
#include "engine/explain/prune.h"

#include <utility>

#include "absl/container/inlined_vector.h"

namespace ninefold {
namespace {

const CandidateSet& RivalsOf(Candidate candidate) {
  static const auto* const kRivals = [] {
    auto* rivals = new std::array<CandidateSet, kCandidates>;
    for (int own = 0; own < kCandidates; ++own) {
      for (const Membership member : kMemberships[own]) {
        for (const Candidate rival : kMembers[member.constraint]) (*rivals)[own].Add(rival);
      }
      (*rivals)[own].Drop(own);
    }
    return rivals;
  }();
  return (*kRivals)[candidate];
}

void DropRemovals(const Step& step, CandidateSet& candidates) {
  if (step.placement) candidates.Drop(RivalsOf(*step.placement));
  for (const Candidate candidate : step.eliminations) candidates.Drop(candidate);
}

// From what must be gone after the step, to what must be gone before it.
void StepBack(const Step& step, CandidateSet& needed) {
  DropRemovals(step, needed);
  for (const Premise& premise : step.premises) {
    for (int i = 0; i < 9; ++i) {
      needed.AddIf((premise.choices >> i & 1) == 0, kMembers[premise.constraint][i]);
    }
  }
  if (step.chain.empty()) return;
  CandidateSet by_chain;
  for (std::size_t link = step.chain.size(); link-- > 0;) StepBack(step.chain[link], by_chain);
  by_chain.Drop(RivalsOf(step.eliminations[0]));
  needed.Add(by_chain);
}

}  // namespace

void KeepNeededSteps(const CandidateSet& open, std::vector<Step>& steps) {
  absl::InlinedVector<CandidateSet, 32> first_to_remove;
  CandidateSet left = open;
  for (const Step& step : steps) {
    CandidateSet& removed = first_to_remove.emplace_back(left);
    DropRemovals(step, left);
    removed.Drop(left);
  }
  CandidateSet needed;
  std::size_t first_kept = steps.size();
  for (std::size_t i = steps.size(); i-- > 0;) {
    if (i + 1 < steps.size() && !needed.Meets(first_to_remove[i])) continue;
    StepBack(steps[i], needed);
    if (--first_kept != i) steps[first_kept] = std::move(steps[i]);
  }
  steps.erase(steps.begin(), steps.begin() + first_kept);
}

}  // namespace ninefold
