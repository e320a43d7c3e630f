// Which puzzle each lane works on, and the accounts of each puzzle: solutions and guesses.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_LANE_TABLE_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_LANE_TABLE_H_

#include <cstddef>
#include <cstdint>

#include "engine/solvers/kernels.h"
#include "engine/solvers/sliced/lanes.h"
#include "engine/solvers/sliced/twins.h"
#include "engine/solvers/sliced/upcoming.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

class LaneTable {
 public:
  void Start(const KernelJob& job) {
    job_ = job;
    next_ = fetched_ = 0;
    for (int lane = 0; shared_ && lane < kLanes; ++lane) homes_[lane] = lane;
    shared_ = split_ = false;
    result_ = {};
  }

  const KernelJob& job() const { return job_; }
  const KernelResult& result() const { return result_; }
  Lanes busy() const { return busy_; }
  bool PuzzlesWaiting() const { return next_ < job_.size; }
  Answer& AnswerOf(int lane) const { return *answers_[lane]; }

  // Gives waiting puzzles to idle lanes. Returns those lanes, and sets `givens` for each.
  Lanes Admit(const std::uint8_t** givens) {
    const KernelJob job = job_;  // a copy stays in registers
    const bool marks = job.marks != nullptr;
    const void* const first = marks ? static_cast<const void*>(job.marks) : job.puzzles;
    const std::size_t bytes = marks ? sizeof(Candidates) : kCells;
    std::size_t next = next_;
    const Lanes fresh = Filter(~busy_, [&](int lane) {
      if (next == job.size) return false;
      const std::size_t puzzle = job.PuzzleAt(next++);
      Answer& answer = job.answers[puzzle];
      givens[lane] = static_cast<const std::uint8_t*>(first) + puzzle * bytes;
      answer.solutions = 0;
      answer.gave_up = false;
      answers_[lane] = &answer;
      accounts_[lane] = {};
      return true;
    });
    next_ = next;
    busy_ |= fresh;
    return fresh;
  }

  // The memory of some puzzles that will soon be admitted.
  Upcoming NextUpcoming() {
    if (job_.picks != nullptr || job_.marks != nullptr) return {this, this};
    if (fetched_ < next_) fetched_ = next_;
    const Upcoming upcoming = {job_.puzzles + kCells * fetched_, job_.answers + fetched_};
    const std::size_t further = fetched_ + Upcoming::kBytes / sizeof(Answer);
    if (further < next_ + kLanes && further < job_.size) fetched_ = further;
    return upcoming;
  }

  // Puts the lanes paired with `givers` on the same puzzles. No puzzle may be waiting.
  void Share(Pairing pairing, Lanes givers) {
    ForEach(givers, [&](int lane) {
      answers_[pairing.Forward(lane)] = answers_[lane];
      homes_[pairing.Forward(lane)] = homes_[lane];
    });
    busy_ |= pairing.Forward(givers);
    shared_ = true;
  }

  // `copy` is a copy of this, and is left with every second busy lane. No puzzle may be waiting.
  void SplitWith(LaneTable& copy, Interrupt* interrupt) {
    if (!split_) {
      for (Answer*& answer : by_home_) answer = nullptr;
      ForEach(busy_, [&](int lane) { by_home_[homes_[lane]] = answers_[lane]; });
    }
    for (int home = 0; home < kLanes; ++home) {
      copy.own_answers_[home] = {};
      copy.by_home_[home] = by_home_[home] != nullptr ? &copy.own_answers_[home] : nullptr;
    }
    bool moves = true;
    copy.busy_ = Filter(busy_, [&](int lane) {
      copy.answers_[lane] = copy.by_home_[homes_[lane]];
      return moves = !moves;
    });
    busy_ &= ~copy.busy_;
    copy.job_.question.interrupt = interrupt;
    copy.result_ = {};
    copy.split_ = split_ = true;
  }

  bool split() const { return split_; }
  Answer* const* by_home() const { return by_home_; }

  // These lanes have nothing left to search.
  void Release(Lanes lanes) { busy_ &= ~lanes; }

  // These lanes have solved their puzzles without a guess.
  void CountOnlySolutions(Lanes solved) {
    ForEach(solved, [&](int lane) { answers_[lane]->solutions = 1; });
  }

  // Counts a solution in each of `solved`. Returns the lanes that hold their puzzle's first.
  Lanes CountSolutions(Lanes solved, const Twins& twins) {
    const std::uint64_t limit = job_.question.limit;
    bool reached_limit = false;
    const Lanes first = Filter(solved, [&](int lane) {
      std::uint64_t& solutions = answers_[lane]->solutions;
      accounts_[homes_[lane]].fruitless = 0;
      const std::uint64_t before = solutions;
      solutions = twins.Worth(lane) < limit - before ? before + twins.Worth(lane) : limit;
      reached_limit |= solutions == limit;
      return before == 0;
    });
    if (reached_limit) ReleaseAnswered(shared_ ? busy_ : solved);
    return first;
  }

  // Counts a guess in each of `lanes`. Returns those whose puzzles can afford it.
  Lanes CountGuesses(Lanes lanes) {
    if (job_.question.budget != kUnlimited) {
      GiveUp(Filter(lanes, [&](int lane) {
        return accounts_[homes_[lane]].guesses++ >= job_.question.budget;
      }));
      lanes &= busy_;
    }
    result_.guesses += Count(lanes);
    return lanes;
  }

  // Charges each busy lane's puzzle with that many guesses, and gives up on those that have gone
  // without a solution for longer than the job's patience.
  void GiveUpOnFruitless(int guesses) {
    GiveUp(Filter(busy_, [&](int lane) {
      const std::uint64_t fruitless = accounts_[homes_[lane]].fruitless += guesses;
      return fruitless > job_.question.patience &&
             (fruitless - job_.question.patience) / kGuessesToFindAgain >=
                 answers_[lane]->solutions;
    }));
  }

  void GiveUp(Lanes lanes) {
    if (!Any(lanes)) return;
    ForEach(lanes, [&](int lane) {
      if (answers_[lane]->gave_up) return;
      answers_[lane]->gave_up = true;
      if (job_.given_up != nullptr) job_.given_up[result_.given_up] = answers_[lane] - job_.answers;
      ++result_.given_up;
    });
    ReleaseAnswered(shared_ ? busy_ : lanes);
  }

  void ReleaseAnswered(Lanes among) {
    Release(Filter(among, [&](int lane) {
      return answers_[lane]->gave_up || answers_[lane]->solutions == job_.question.limit;
    }));
  }

 private:
  struct Account {
    std::uint64_t guesses;
    std::uint64_t fruitless;  // guesses since the last solution
  };

  Lanes busy_ = kNoLanes;
  KernelJob job_;
  KernelResult result_;
  std::size_t next_ = 0;
  std::size_t fetched_ = 0;
  bool shared_ = true;  // whether a puzzle may have several lanes
  bool split_ = false;
  Answer* answers_[kLanes];
  std::uint16_t homes_[kLanes];  // the lane in which the puzzle started, which keeps its account
  Account accounts_[kLanes];

  Answer* by_home_[kLanes];     // the puzzles that were open at the first split
  Answer own_answers_[kLanes];  // of a copy
};

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_LANE_TABLE_H_
