// The bit-sliced search. Passes run without a break, and between them lanes wait for a service:
//
//    idle  -- refill -->  propagating  -->  stuck           -- branch: push and guess
//                                      -->  dead or solved  -- branch: pop and try the next digit,
//                                                              or idle if the stack is empty
//
// A service costs the same however many lanes want it. So each runs once the passes that lanes have
// spent waiting for it add up to about its price. Both leave boards that have much to find out, so
// quick passes follow.
//
// When no puzzle is left for the idle lanes, they take over other lanes' oldest untried guesses.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_SCHEDULER_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_SCHEDULER_H_

#include "engine/solvers/kernels.h"
#include "engine/solvers/sliced/choose.h"
#include "engine/solvers/sliced/lane_table.h"
#include "engine/solvers/sliced/propagate.h"
#include "engine/solvers/sliced/refill.h"
#include "engine/solvers/sliced/stacks.h"
#include "engine/solvers/sliced/twins.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

class Scheduler final : public LaneKernel {
 public:
  KernelResult Run(const KernelJob& job) override {
    lane_table_.Start(job);
    passes_ = shares_ = passes_in_tail_ = 0;
    waited_ = {};
    return Resume();
  }

  KernelResult Resume() override {
    while (lane_table_.PuzzlesWaiting() || Any(lane_table_.busy())) {
      RefillIfDue();
      const Progress progress = Propagate();
      if (IsBranchDue()) Branch(progress);
      GiveUpIfDue();
    }
    refill_.Collect(lane_table_, boards_);
    refill_.Deliver();
    return lane_table_.result();
  }

  bool CanSplit() const override {
    return passes_in_tail_ >= kPassesPerCheck && Count(lane_table_.busy()) > 1;
  }

  LaneKernel* Split(Interrupt* interrupt) override {
    auto* const copy = new Scheduler(*this);
    lane_table_.SplitWith(copy->lane_table_, interrupt);
    return copy;
  }

  Answer* const* SplitAnswers() const override { return lane_table_.by_home(); }

 private:
  static constexpr int kPassesPerCheck = 50;  // of patience, and of the interrupt

  // In eighths of a pass.
  static constexpr int kRefillPrice = 16;
  static constexpr int kBranchPrice = 6;

  // In passes of one lane.
  struct Waited {
    int for_refill = 0;
    int for_branch = 0;
    int for_collection = 0;
  };

  void RefillIfDue() {
    if (!lane_table_.PuzzlesWaiting()) return;
    const Lanes idle = ~lane_table_.busy();
    waited_.for_refill += Count(idle);
    if (waited_.for_refill < kRefillPrice * kLanes / 8 && Count(idle) < kLanes * 7 / 8) return;
    waited_.for_refill = 0;
    quick_passes_ = lane_table_.job().in_order ? 1 : 2;
    stacks_.Clear(idle);
    const Lanes fresh = refill_.Run(lane_table_, boards_);
    dead_ &= ~fresh;
    guessed_ &= ~fresh;
    twins_.Reset(fresh);
    hasty_ = lane_table_.job().in_order ? ~kNoLanes : hasty_ & ~fresh;
  }

  Progress Propagate() {
    for (; quick_passes_ > 0; --quick_passes_) dead_ |= ~QuickPass(boards_);
    const Progress progress = Pass(boards_, sizes_, lane_table_.NextUpcoming());
    dead_ |= ~progress.alive;
    const Lanes solved = lane_table_.busy() & ~dead_ & ~progress.open;
    if (Any(solved)) {
      lane_table_.CountOnlySolutions(solved & ~guessed_);
      const Lanes first =
          (solved & ~guessed_) | lane_table_.CountSolutions(solved & guessed_, twins_);
      const Question& question = lane_table_.job().question;
      if (question.wants_solution) refill_.Hold(question.list != nullptr ? solved : first);
      dead_ |= solved;
      hasty_ |= solved & ~first;
    }
    lane_table_.Release(dead_ & ~stacks_.NotEmpty());
    // A lane that has had to guess will likely have to again, so it does not wait to be sure.
    ready_ = Select(guessed_, progress.still_lately | hasty_, progress.still);
    waited_.for_collection += Count(lane_table_.busy() & refill_.held());
    ++passes_;
    return progress;
  }

  bool IsBranchDue() {
    const Lanes busy = lane_table_.busy();
    waited_.for_branch += Count(busy & (ready_ | dead_));
    const int at_work = lane_table_.PuzzlesWaiting() ? kLanes * 7 / 8 : Count(busy);
    if (waited_.for_branch < kBranchPrice * at_work / 8 || !Any(busy)) return false;
    waited_.for_branch = 0;
    return true;
  }

  void Branch(const Progress& progress) {
    if (waited_.for_collection >= kLanes / 8 || !lane_table_.PuzzlesWaiting()) {
      waited_.for_collection = 0;
      refill_.Collect(lane_table_, boards_);
    }
    Lanes ready = lane_table_.busy() & ~dead_ & ready_;
    Lanes twinned = kNoLanes;
    if (lane_table_.job().question.limit > 2 && lane_table_.job().question.list == nullptr) {
      const Lanes only_pairs = OnlyPairs(boards_, sizes_);
      twinned = ready & only_pairs & progress.still;
      if (Any(twinned)) twinned &= EvenInEveryLine(boards_);
      ready = Select(only_pairs, twinned, ready);
    }
    const Lanes fresh = lane_table_.CountGuesses(ready);
    twins_.Double(fresh & twinned);

    Guess guess;
    lane_table_.job().in_order ? ChooseFirst(boards_, guess) : ChooseBest(boards_, sizes_, guess);
    FindDigits(boards_, fresh, guess);
    const Lanes pop = lane_table_.busy() & dead_ & ~refill_.held();
    const Lanes resumed = pop | ShareIfDue(guess);
    stacks_.ReadTop(pop, guess);
    Lanes digit[kSide];
    guess.TakeLowest(digit);
    stacks_.PopAndPush(pop, AnyOf<kSide>(guess.digits) & ~(fresh & twinned), guess, boards_);
    Place(boards_, guess, digit, resumed);

    const Lanes moved = fresh | resumed;
    dead_ = Select(moved, ~(AnyOf<kSide>(digit) & boards_.EveryLineHasEveryDigit()), dead_);
    guessed_ |= moved;
    twins_.Reset(resumed);
    quick_passes_ = 1;
  }

  void GiveUpIfDue() {
    const KernelJob& job = lane_table_.job();
    if (passes_ % kPassesPerCheck == 0) {
      lane_table_.GiveUpOnFruitless(kPassesPerCheck / kPassesPerGuess);
      Interrupt* const interrupt = job.question.interrupt;
      if (interrupt != nullptr && interrupt->Requested()) lane_table_.GiveUp(lane_table_.busy());
      if (lane_table_.split())
        lane_table_.ReleaseAnswered(lane_table_.busy());  // by another kernel
    }
    if (lane_table_.PuzzlesWaiting()) return;
    ++passes_in_tail_;
    if (job.should_drop_stragglers == nullptr || lane_table_.split()) return;
    const Tail tail = {kLanes, Count(lane_table_.busy()), passes_in_tail_,
                       lane_table_.result().guesses};
    if (job.should_drop_stragglers(job, tail)) lane_table_.GiveUp(lane_table_.busy());
  }

  // Returns the idle lanes that took over a saved board and its guess.
  Lanes ShareIfDue(Guess& guess) {
    const Lanes idle = ~lane_table_.busy();
    if (lane_table_.PuzzlesWaiting() || lane_table_.job().in_order || Count(idle) < kLanes / 16) {
      return kNoLanes;
    }
    ++shares_;
    const Pairing pairing = {shares_ % kWords, 1 + shares_ * 23 % 63};
    const Lanes givers = ~idle & ~dead_ & stacks_.NotEmpty() & pairing.Back(idle);
    if (!Any(givers)) return kNoLanes;
    const Lanes takers = pairing.Forward(givers);
    stacks_.Clear(idle);
    stacks_.HandOver(givers, pairing, boards_, guess);
    lane_table_.Share(pairing, givers);
    hasty_ = Select(takers, pairing.Forward(hasty_), hasty_);
    return takers;
  }

  Boards boards_;
  CellSizes sizes_;
  Refill refill_;
  LaneTable lane_table_;
  Stacks stacks_;
  Twins twins_;
  Lanes dead_ = kNoLanes;
  Lanes ready_ = kNoLanes;    // to guess
  Lanes guessed_ = kNoLanes;  // on the present puzzle
  // Where solutions are plentiful most guesses are right, so these lanes guess at every branch.
  Lanes hasty_ = kNoLanes;
  int quick_passes_ = 0;  // due before the next full one
  unsigned passes_ = 0;
  unsigned shares_ = 0;
  std::uint64_t passes_in_tail_ = 0;
  Waited waited_;
};

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_SCHEDULER_H_
