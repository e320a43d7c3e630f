#include "engine/trials/trials.h"

#include <algorithm>
#include <limits>

namespace ninefold {

Lookahead& Trials::Start(const CandidateGrid& grid, const CandidateSet& tried) {
  last_sweep_ = std::numeric_limits<std::uint64_t>::max();
  plan_.Prepare(grid, tried);
  root_.Start(plan_);
  return root_;
}

bool Trials::RunDepthOne(Lookahead& position) {
  // The sweep after a change is all but sure to move, so it need not look.
  for (bool changed = true, moved = true; (moved || changed) && !position.broken(); ++sweeps_) {
    refuted_.clear();
    moved = position.Sweep(changed ? SweepKind::kBlind : SweepKind::kEager, refuted_);
    changed = false;
    for (const Candidate candidate : refuted_) {
      changed |= !position.IsRemoved(candidate);
      position.Remove(candidate);
    }
  }
  return position.broken();
}

std::vector<Candidate> Trials::Rank(const Lookahead& position) const {
  // An assumption that many others rule out rules out many in turn.
  const std::vector<int> removals = position.CountRemovals();
  std::vector<int> keys;
  for (const Candidate candidate : plan_.assumed) {
    if (position.IsPlaced(candidate) || position.IsRemoved(candidate)) continue;
    keys.push_back((kCandidates - removals[plan_.index[candidate]]) << 16 | candidate);
  }
  std::sort(keys.begin(), keys.end());
  return {keys.begin(), keys.end()};
}

bool Trials::Refutes(int depth, const Lookahead& position, Candidate candidate) {
  if (std::ssize(assumed_) <= depth) assumed_.resize(depth + 1);
  Lookahead& assumed = assumed_[depth] = position;
  assumed.Place(candidate);
  return RunDepth(depth - 1, assumed);
}

bool Trials::RunDepth(int depth, Lookahead& position) {
  if (RunDepthOne(position) || depth == 1) return position.broken();
  // Goes round the candidates until each has survived the position as it stands.
  const std::vector<Candidate> order = Rank(position);
  CandidateSet survivors;
  for (std::size_t i = 0, left = order.size(); left > 0 && sweeps_ < last_sweep_; ++i, --left) {
    const Candidate candidate = order[i % order.size()];
    if (survivors.Has(candidate) || position.IsPlaced(candidate) || position.IsRemoved(candidate)) {
      continue;
    }
    if (Refutes(depth, position, candidate)) {
      position.Remove(candidate);
      if (RunDepthOne(position)) return true;
      survivors = {};
      left = order.size();
    } else {
      // Less follows from a consequence than from the assumption itself.
      for (const Candidate other : order) survivors.AddIf(assumed_[depth].IsPlaced(other), other);
    }
  }
  return false;
}

int Trials::DepthToRemove(const CandidateGrid& grid, const CandidateSet& wrong, int ceiling) {
  Lookahead& position = Start(grid, wrong);
  const auto removed = [&](Candidate candidate) { return position.IsRemoved(candidate); };
  for (int depth = 1; depth < ceiling; ++depth) {
    RunDepth(depth, position);
    if (std::ranges::all_of(plan_.assumed, removed)) return depth;
  }
  return ceiling;
}

std::vector<Candidate> Trials::SoonestRefuted(const CandidateGrid& grid, std::size_t wanted) {
  Lookahead& position = Start(grid, grid.open());
  std::vector<Candidate> refuted;
  do {
    ++sweeps_;
  } while (position.Sweep(SweepKind::kRound, refuted) && refuted.size() < wanted);
  return refuted;
}

std::vector<Candidate> Trials::Likeliest(const CandidateGrid& grid) {
  RunDepthOne(Start(grid, grid.open()));
  return Rank(root_);
}

std::vector<Candidate> Trials::Refuted(const CandidateGrid& grid, int depth, std::size_t wanted,
                                       std::uint64_t effort) {
  const std::vector<Candidate> order = Likeliest(grid);
  last_sweep_ = sweeps_ + effort;
  std::vector<Candidate> refuted;
  for (const Candidate candidate : order) {
    if (refuted.size() == wanted || sweeps_ >= last_sweep_) break;
    if (Refutes(depth, root_, candidate)) refuted.push_back(candidate);
  }
  return refuted;
}

}  // namespace ninefold
