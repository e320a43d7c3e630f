#include "engine/datasets/audit/overlap.h"

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

// Russell and Jarvis counted the classes of 9x9. Below that each grid counts, and the sizes that
// are left out have so many that chance explains nothing.
double SolutionClasses(int side) {
  return side == 4 ? 288 : side == 6 ? 28'200'960 : side == 9 ? 5'472'730'538 : 1e16;
}

// No generator draws solutions quite uniformly, so its sets meet more often than uniform ones.
// Ours gave 372 pairs among two million, where uniform solutions would give 365.
constexpr double kGeneratorBias = 1.2;

constexpr double kFalseAlarmRate = 1e-3;

constexpr int kBySolution = static_cast<int>(Match::kSolution);

// Only the narrowest index tells a copy from an equivalent puzzle.
DuplicateIndex::Puzzle KeyOf(const OverlapIndex::Puzzle& puzzle, std::size_t match) {
  return {match == 0 ? puzzle.exact : puzzle.classes[match], puzzle.classes[match]};
}

}  // namespace

// The count is Poisson. From k on, each term is at most mean / (k + 1) of the one before.
bool SharedSolutions::IsBeyondChance() const {
  const double mean = kGeneratorBias * expected;
  const auto k = static_cast<double>(classes);
  if (k <= mean) return false;
  const double tail =
      std::exp(k * std::log(mean) - mean - std::lgamma(k + 1)) / (1 - mean / (k + 1));
  return tail < kFalseAlarmRate;
}

void OverlapIndex::AddOther(const Puzzle& puzzle, const std::string& file, std::uint64_t line) {
  // A puzzle that matches an earlier one does so under the wider matches too.
  for (std::size_t match = 0; match < other_.size(); ++match) {
    if (other_[match].Add(KeyOf(puzzle, match), file, line)) return;
  }
  ++other_solutions_[puzzle.side];
}

std::optional<OverlapIndex::Hit> OverlapIndex::Check(const Puzzle& puzzle, bool unique) {
  const Fingerprint& solution = puzzle.classes[kBySolution];
  if (unique) solutions_[puzzle.side].push_back(solution.high);
  for (std::size_t match = 0; match < other_.size(); ++match) {
    std::optional<DuplicateIndex::Copy> copy = other_[match].Find(KeyOf(puzzle, match));
    if (!copy) continue;
    copy->exact &= match == 0;
    const bool solution_only = unique && match > 0 && puzzle.classes[match] == solution;
    if (solution_only) shared_.Add(solution);
    return Hit{static_cast<Match>(match), *std::move(copy), solution_only};
  }
  return std::nullopt;
}

Location OverlapIndex::FindSolution(const Fingerprint& solution) const {
  return other_[kBySolution].Find({solution, solution}).value().where;
}

void OverlapIndex::Prefetch(const Puzzle& puzzle) const {
  for (std::size_t match = 0; match < other_.size(); ++match) {
    other_[match].Prefetch(KeyOf(puzzle, match));
  }
}

SharedSolutions OverlapIndex::Shared() {
  double expected = 0;
  for (int side = 0; side <= kLargestSide; ++side) {
    std::deque<std::uint64_t>& own = solutions_[side];
    std::sort(own.begin(), own.end());
    own.erase(std::unique(own.begin(), own.end()), own.end());
    expected += static_cast<double>(own.size()) * static_cast<double>(other_solutions_[side]) /
                SolutionClasses(side);
  }
  return {shared_.size(), expected};
}

}  // namespace ninefold
