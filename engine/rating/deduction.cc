#include "engine/rating/deduction.h"

#include <algorithm>
#include <array>
#include <functional>
#include "engine/solvers/registry.h"

namespace ninefold {
namespace {

const TechniqueKernels& TechniquesFor([[maybe_unused]] Isa isa) {
#ifdef __x86_64__
  if (isa == Isa::kAvx512) return avx512::kTechniques;
  if (isa == Isa::kAvx2) return avx2::kTechniques;
#endif
  return portable::kTechniques;
}

void FinishAlone(Deduction& board, bool locked) {
  for (PencilMarks& marks = board.marks; !marks.solved(); ++board.rounds) {
    if (marks.PlaceSingles()) continue;
    board.tier = std::max(board.tier, Tier::kLocked);
    if (marks.broken() || !locked || !marks.UseLockedCandidates()) break;
  }
  board.finished = true;
}

}  // namespace

Deducer::Deducer(Isa isa) : isa_(isa), kernels_(TechniquesFor(isa)) {}

void Deducer::Advance(absl::Span<Deduction* const> boards, bool locked) const {
  constexpr std::size_t kWorthLanes = 64;
  constexpr std::size_t kMostLanes = 512;
  if (boards.size() < kWorthLanes) {
    for (Deduction* const board : boards) FinishAlone(*board, locked);
    return;
  }
  std::array<MarkSets*, kMostLanes> sets;
  std::array<RoundsResult, kMostLanes> results;
  for (std::size_t i = 0; i < boards.size(); ++i) sets[i] = &boards[i]->marks.sets();
  kernels_.run_rounds(sets.data(), static_cast<int>(boards.size()), locked, results.data());
  for (std::size_t i = 0; i < boards.size(); ++i) {
    Deduction& board = *boards[i];
    board.tier = std::max(board.tier, results[i].lacked_single ? Tier::kLocked : Tier::kSingles);
    board.rounds += results[i].rounds;
    board.finished = results[i].finished;
    board.marks.set_broken(results[i].broken);
  }
}

void Deducer::Finish(std::vector<Deduction*> boards, bool locked) const {
  std::erase_if(boards, [](const Deduction* board) { return board->marks.broken(); });
  while (!boards.empty()) {
    const auto first = boards.end() - std::min(lanes(), boards.size());
    Advance({&*first, static_cast<std::size_t>(boards.end() - first)}, locked);
    boards.erase(std::remove_if(first, boards.end(), std::mem_fn(&Deduction::finished)),
                 boards.end());
  }
}

std::vector<Deduction> Deducer::Deduce(absl::Span<const Grid> puzzles, Tier hardest) const {
  std::vector<Deduction> all;
  all.reserve(puzzles.size());
  std::vector<Deduction*> going;
  for (const Grid& puzzle : puzzles) {
    going.push_back(&all.emplace_back(Deduction{PencilMarks(puzzle)}));
  }
  Finish(going, hardest >= Tier::kLocked);
  if (hardest < Tier::kSubsets) return all;

  // The harder techniques are quick with the help of a solution.
  std::erase_if(going, [](const Deduction* board) { return !board->stalled(); });
  std::vector<Grid> stalled;
  std::vector<std::uint32_t> answer_of(all.size());
  for (const Deduction* board : going) {
    answer_of[board - all.data()] = stalled.size();
    stalled.push_back(puzzles[board - all.data()]);
  }
  Answers answers;
  if (!stalled.empty()) answers.Ask(*AutoVariant().make(isa_), stalled, {.limit = 1});
  const auto goes_on = [&](Deduction& board) {
    const Answer& answer = answers[answer_of[&board - all.data()]];
    if (!board.stalled() || answer.solutions == 0) return false;
    board.tier = std::max(board.tier, Tier::kSubsets);
    if (!kernels_.use_subsets(board.marks.sets(), answer.solution.data())) {
      board.tier = Tier::kFish;
      if (hardest < Tier::kFish || !kernels_.use_fish(board.marks.sets(), answer.solution.data())) {
        return false;
      }
    }
    ++board.rounds;
    return true;
  };
  while (!going.empty()) {
    std::erase_if(going, [&](Deduction* board) { return !goes_on(*board); });
    Finish(going, /*locked=*/true);
  }
  return all;
}

std::vector<Tier> TiersOf(absl::Span<const Grid> puzzles, Tier hardest, Isa isa) {
  std::vector<Tier> tiers;
  for (const Deduction& done : Deducer(isa).Deduce(puzzles, hardest)) {
    tiers.push_back(done.marks.solved() ? done.tier : Tier::kGuess);
  }
  return tiers;
}

}  // namespace ninefold
