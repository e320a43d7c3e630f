// Trial and error over singles, as Denis Berthier defines it. Depth 0 follows singles. Depth n
// repeatedly removes any candidate whose assumption leads depth n - 1 to a contradiction. A
// solution met on the way counts for nothing.
//
// Where that ends does not depend on the order of the trials, so the likeliest are made first.
#ifndef NINEFOLD_ENGINE_LOOKAHEAD_TRIALS_H_
#define NINEFOLD_ENGINE_LOOKAHEAD_TRIALS_H_

#include <cstdint>
#include <deque>
#include <vector>

#include "engine/lookahead/lookahead.h"

namespace ninefold {

// Holds working memory, so each thread needs its own.
class Trials {
 public:
  explicit Trials(Isa isa = BestIsa()) : plan_(isa) {}
  Trials(const Trials&) = delete;

  // Each `grid` is neither broken nor solved, and has no singles.

  // The least depth that solves `grid` with trials of `wrong` alone, or `ceiling` if that is less.
  int DepthToRemove(const CandidateGrid& grid, const CandidateSet& wrong, int ceiling);

  // Candidates that depth 1 removes: those from which singles break a rule in the fewest rounds.
  // There are at least `wanted` of them if there are that many in all.
  std::vector<Candidate> SoonestRefuted(const CandidateGrid& grid, std::size_t wanted);

  // Up to `wanted` candidates that a `depth` of 2 or more removes, the likeliest first. It stops
  // looking after `effort` sweeps.
  std::vector<Candidate> Refuted(const CandidateGrid& grid, int depth, std::size_t wanted,
                                 std::uint64_t effort);

  // The candidates that depth 1 leaves, starting with those most worth a trial.
  std::vector<Candidate> Likeliest(const CandidateGrid& grid);

  // Counts the work done since this was made.
  std::uint64_t sweeps() const { return sweeps_; }

 private:
  Lookahead& Start(const CandidateGrid& grid, const CandidateSet& tried);

  // Each takes `position` as far as that depth goes, or less far with little `patience`.
  void RunDepthOne(int patience, Lookahead& position);
  void RunDeeper(int depth, int patience, Lookahead& position);

  // Whether a `depth` of 2 or more removes the candidate.
  bool Refutes(int depth, int patience, const Lookahead& position, Candidate candidate);
  std::vector<Candidate> Rank(const Lookahead& position) const;

  LookaheadPlan plan_;
  Lookahead root_;
  std::deque<Lookahead> assumed_;  // by depth; these keep their memory
  std::vector<Candidate> refuted_;
  std::uint64_t sweeps_ = 0;
  std::uint64_t last_sweep_ = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_LOOKAHEAD_TRIALS_H_
