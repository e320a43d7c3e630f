#include "engine/lookahead/trials.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace ninefold {
namespace {

// How many sweeps in a row may remove nothing before depth 1 stops. Most of a trial that runs to
// its end is such sweeps, and a hasty one that stops after two seldom misses a contradiction.
constexpr int kHasty = 2;
constexpr int kToTheEnd = std::numeric_limits<int>::max();

bool IsOver(const Lookahead& position) {
  return position.grid().broken() || position.grid().solved();
}

}  // namespace

Lookahead& Trials::Start(const CandidateGrid& grid, const CandidateSet& tried) {
  last_sweep_ = std::numeric_limits<std::uint64_t>::max();
  plan_.Prepare(grid, tried);
  root_.Start(grid, plan_);
  return root_;
}

void Trials::RunDepthOne(int patience, Lookahead& position) {
  for (int quiet = 0; quiet < patience && !IsOver(position);) {
    ++sweeps_;
    refuted_.clear();
    const SweepKind kind = quiet < kHasty ? SweepKind::kBlind : SweepKind::kEager;
    const bool moved = position.Sweep(kind, refuted_);
    quiet = position.Remove(refuted_) ? 0 : quiet + 1;
    if (!moved && quiet > 0) return;
  }
}

// An assumption that many others rule out rules out many in turn, and so tends to fail. Its
// removal is worth most if that leaves one or two strong rivals.
std::vector<Candidate> Trials::Rank(const Lookahead& position) const {
  constexpr int kForFewRivals = 30;
  const CandidateGrid& grid = position.grid();
  const std::vector<int> removals = position.CountRemovals();
  const auto strength = [&](Candidate candidate) { return removals[plan_.index[candidate]]; };
  std::vector<int> keys;
  keys.reserve(plan_.assumed.size());
  for (const Candidate candidate : plan_.assumed) {
    if (!grid.open().Has(candidate)) continue;
    int worth = 0;
    for (const Membership own : kMemberships[candidate]) {
      const Choices rivals = grid.choices(own.constraint) ^ own.bit;
      if (rivals == 0 || kSizeOfSet[rivals] > 2) continue;
      const auto& members = kMembers[own.constraint];
      const int both = strength(members[std::countr_zero(rivals)]) +
                       strength(members[std::bit_width(rivals) - 1]);
      worth = std::max(worth, kForFewRivals + both / 2);
    }
    keys.push_back(-(strength(candidate) + worth) * 0x10000 + candidate);
  }
  std::sort(keys.begin(), keys.end());
  return {keys.begin(), keys.end()};  // the low 16 bits
}

bool Trials::Refutes(int depth, int patience, const Lookahead& position, Candidate candidate) {
  if (std::ssize(assumed_) <= depth) assumed_.resize(depth + 1);
  Lookahead& assumed = assumed_[depth] = position;
  assumed.Place(candidate);
  RunDepthOne(patience, assumed);
  if (depth > 2) RunDeeper(depth - 1, patience, assumed);
  return assumed.grid().broken().has_value();
}

// Goes round the candidates until each has survived the position as it stands.
void Trials::RunDeeper(int depth, int patience, Lookahead& position) {
  if (IsOver(position)) return;
  const std::vector<Candidate> order = Rank(position);
  CandidateSet survivors;
  for (std::size_t i = 0, left = order.size(); left > 0 && sweeps_ < last_sweep_; ++i, --left) {
    const Candidate candidate = order[i % order.size()];
    if (survivors.Has(candidate) || !position.grid().open().Has(candidate)) continue;
    if (Refutes(depth, patience, position, candidate)) {
      position.Remove({candidate});
      RunDepthOne(1, position);  // whatever this leaves, a trial removes too
      if (IsOver(position)) return;
      survivors = {};
      left = order.size();
    } else {
      // No more follows from a consequence than from the assumption itself.
      CandidateSet closed = position.grid().open();
      const CandidateGrid& after = assumed_[depth].grid();
      closed.Drop(after.open());
      closed.ForEach([&](Candidate other) { survivors.AddIf(after.IsPlaced(other), other); });
    }
  }
}

int Trials::DepthToRemove(const CandidateGrid& grid, const CandidateSet& wrong, int ceiling) {
  Lookahead& position = Start(grid, wrong);
  for (int depth = 1; depth < ceiling; ++depth) {
    if (depth == 1) {
      RunDepthOne(kToTheEnd, position);
    } else {
      RunDeeper(depth, kHasty, position);
      RunDeeper(depth, kToTheEnd, position);
    }
    if (position.grid().solved()) return depth;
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
  RunDepthOne(kToTheEnd, Start(grid, grid.open()));
  std::vector<Candidate> order = Rank(root_);
  std::stable_partition(order.begin(), order.end(),
                        [&](Candidate c) { return grid.LeavesSingle(c); });
  return order;
}

std::vector<Candidate> Trials::Refuted(const CandidateGrid& grid, int depth, std::size_t wanted,
                                       std::uint64_t effort) {
  const std::vector<Candidate> order = Likeliest(grid);
  last_sweep_ = sweeps_ + effort;
  std::vector<Candidate> refuted;
  // What a hasty trial refutes also tends to have a short proof.
  for (const int patience : {kHasty, kToTheEnd}) {
    for (const Candidate candidate : order) {
      if (refuted.size() == wanted || sweeps_ >= last_sweep_) break;
      if (Refutes(depth, patience, root_, candidate)) refuted.push_back(candidate);
    }
    if (!refuted.empty()) break;
  }
  return refuted;
}

}  // namespace ninefold
