// The bit-sliced search. Passes run without a break, and between them lanes wait for a service:
//
//    idle  -- refill -->  propagating  -->  stuck           -- branch: push and guess
//                                      -->  dead or solved  -- branch: pop and rule the guess out,
//                                                              or idle if the stack is empty
//
// A service costs the same however many lanes want it. So each runs once the passes that lanes have
// spent waiting for it add up to about its price.
//
// When no puzzle is left for the idle lanes, they take over other lanes' oldest untried guesses.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_SCHEDULER_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_SCHEDULER_H_

#include "engine/solvers/kernels.h"
#include "engine/solvers/sliced/choose.h"
#include "engine/solvers/sliced/dock.h"
#include "engine/solvers/sliced/propagate.h"
#include "engine/solvers/sliced/roster.h"
#include "engine/solvers/sliced/stacks.h"
#include "engine/solvers/sliced/twins.h"

namespace ninefold::NINEFOLD_ISA {

class Scheduler final : public Kernel {
 public:
  KernelResult Run(const KernelJob& job) override {
    roster_.Start(job);
    passes_ = shares_ = passes_in_tail_ = 0;
    waited_ = {};
    while (roster_.PuzzlesWaiting() || Any(roster_.busy())) {
      RefillIfDue();
      BranchIfDue(Propagate());
      GiveUpIfDue();
    }
    dock_.Collect(roster_, boards_);
    dock_.Deliver();
    return roster_.result();
  }

 private:
  static constexpr int kPassesPerGuess = 8;  // on hard puzzles, both sides included

  // In passes of one lane.
  struct Waited {
    int for_refill = 0;
    int for_branch = 0;
    int for_collection = 0;
  };

  void RefillIfDue() {
    if (!roster_.PuzzlesWaiting()) return;
    const Lanes idle = ~roster_.busy();
    waited_.for_refill += Count(idle);
    if (waited_.for_refill < 2 * kLanes && Any(~idle)) return;
    waited_.for_refill = 0;
    stacks_.Clear(idle);
    const Lanes fresh = dock_.Refill(roster_, boards_);
    dead_ &= ~fresh;
    guessed_ &= ~fresh;
    twins_.Reset(fresh);
    hasty_ = roster_.job().in_order ? ~kNoLanes : hasty_ & ~fresh;
  }

  Progress Propagate() {
    const Progress progress = Pass(boards_, roster_.NextUpcoming());
    dead_ |= ~progress.alive;
    const Lanes solved = roster_.busy() & ~dead_ & ~progress.open;
    if (Any(solved)) {
      const Lanes first = roster_.CountSolutions(solved, twins_);
      const Question& question = roster_.job().question;
      if (question.wants_solution) dock_.Hold(question.list != nullptr ? solved : first);
      dead_ |= solved;
      hasty_ |= solved & ~first;
    }
    roster_.Release(dead_ & ~stacks_.NotEmpty());
    ++passes_;
    return progress;
  }

  void BranchIfDue(const Progress& progress) {
    const Lanes busy = roster_.busy();
    const Lanes alive = busy & ~dead_;
    // A lane that has had to guess will likely have to again, so it does not wait to be sure.
    const Lanes stuck = alive & ~Select(guessed_, progress.moved_lately, progress.moved);
    waited_.for_collection += Count(busy & dock_.held());
    waited_.for_branch += Count(stuck | (busy & dead_));
    if (waited_.for_branch < Count(busy) * 5 / 4 || !Any(busy)) return;
    waited_.for_branch = 0;
    if (waited_.for_collection >= kLanes / 8 || !roster_.PuzzlesWaiting()) {
      waited_.for_collection = 0;
      dock_.Collect(roster_, boards_);
    }
    const bool counting =
        roster_.job().question.limit > 2 && roster_.job().question.list == nullptr;
    const Lanes only_pairs = counting ? OnlyPairs(boards_) : kNoLanes;
    const Lanes ready = Select(only_pairs, ~progress.moved, stuck | (hasty_ & guessed_));
    const Lanes guess = roster_.CountGuesses(alive & ready);
    twins_.Double(guess & only_pairs);
    Branch(guess, guess & ~only_pairs);
  }

  void GiveUpIfDue() {
    constexpr int kPassesPerCheck = 64;
    const KernelJob& job = roster_.job();
    if (passes_ % kPassesPerCheck == 0) {
      roster_.Tire(kPassesPerCheck / kPassesPerGuess);
      Interrupt* const interrupt = job.question.interrupt;
      if (interrupt != nullptr && interrupt->Requested()) roster_.GiveUp(roster_.busy());
    }
    if (job.drop_stragglers && !roster_.PuzzlesWaiting() && OnlyStragglersLeft()) {
      roster_.GiveUp(roster_.busy());
    }
  }

  bool OnlyStragglersLeft() {
    const int busy = Count(roster_.busy());
    if (++passes_in_tail_ < 4 || busy > kLanes / 8) return false;
    if (roster_.job().in_order) return true;  // no idle lane can help them
    // Starting a straggler again costs about what it has had so far: the passes since the last
    // refill, and before that those of an average puzzle.
    const std::uint64_t mean_guesses = roster_.result().guesses / roster_.job().size;
    return busy * (passes_in_tail_ + kPassesPerGuess * mean_guesses) <= 8 * kLanes;
  }

  // `push` are those of `guess` whose other side must be searched too.
  void Branch(Lanes guess, Lanes push) {
    const Lanes pop = roster_.busy() & dead_ & ~dock_.held();
    const Lanes rule_out = pop | ShareIfDue();
    guessed_ |= guess | rule_out;
    twins_.Reset(rule_out);
    stacks_.PushAndPop(push, pop, boards_, sizes_);
    const auto choose = roster_.job().in_order ? ChooseFirst : ChooseBest;
    const Lanes settled = choose(guess | rule_out, sizes_, chosen_);
    Guess(boards_, chosen_, rule_out);
    // A lane can guess just as its last open cell closes. That guess has no other side.
    dead_ = Select(rule_out, settled, dead_);
  }

  // Returns the idle lanes that took over a saved board, and must now rule its guess out.
  Lanes ShareIfDue() {
    const Lanes idle = ~roster_.busy();
    if (roster_.PuzzlesWaiting() || roster_.job().in_order || Count(idle) < kLanes / 16) {
      return kNoLanes;
    }
    ++shares_;
    const Pairing pairing = {shares_ % kWords, 1 + shares_ * 23 % 63};
    const Lanes givers = ~idle & ~dead_ & stacks_.NotEmpty() & pairing.Back(idle);
    if (!Any(givers)) return kNoLanes;
    const Lanes takers = pairing.Forward(givers);
    stacks_.Clear(idle);
    stacks_.HandOver(givers, pairing, boards_);
    roster_.Share(pairing, givers);
    hasty_ = Select(takers, pairing.Forward(hasty_), hasty_);
    return takers;
  }

  Boards boards_{};
  CellSizes sizes_;
  ChosenCells chosen_;
  Dock dock_;
  Roster roster_;
  Stacks stacks_;
  Twins twins_;
  Lanes dead_ = kNoLanes;
  Lanes guessed_ = kNoLanes;  // on the present puzzle
  // Where solutions are plentiful most guesses are right, so these lanes guess at every branch.
  Lanes hasty_ = kNoLanes;
  unsigned passes_ = 0;
  unsigned shares_ = 0;
  std::uint64_t passes_in_tail_ = 0;
  Waited waited_;
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_SCHEDULER_H_
