// Moves givens into the lanes and solutions out of them. A move costs as much for one lane as for
// all, so a solution travels in stages, and waits for company at each:
//
//    on its board  -- Collect -->  in the digit planes  -- Deliver -->  in its Answer
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_DOCK_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_DOCK_H_

#include <cstdint>

#include "engine/solvers/sliced/boards.h"
#include "engine/solvers/sliced/load_marks.h"
#include "engine/solvers/sliced/roster.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

class Dock {
 public:
  Dock() {
    for (auto& solution : solutions_) solution = discarded_;
  }

  // The boards of these lanes must stay as they are until Collect.
  Lanes held() const { return held_; }
  void Hold(Lanes solved) { held_ |= solved; }

  void Collect(const Roster& roster, const Boards& boards) {
    if (!Any(held_)) return;
    if (Any(held_ & collected_)) Deliver();
    boards.Store(held_, planes_);
    const Question question = roster.job().question;
    ForEach(held_, [&](int lane) { solutions_[lane] = question.PlaceFor(roster.AnswerOf(lane)); });
    collected_ |= held_;
    held_ = kNoLanes;
  }

  void Deliver() {
    if (!Any(collected_)) return;
    planes_.Write(solutions_);
    for (auto& solution : solutions_) solution = discarded_;
    collected_ = kNoLanes;
  }

  // Starts waiting puzzles in the idle lanes, and returns those lanes.
  Lanes Refill(Roster& roster, Boards& boards) {
    Collect(roster, boards);
    Deliver();
    const std::uint8_t* givens[kLanes];
    for (auto& grid : givens) grid = blank_;
    const Lanes fresh = roster.Admit(givens);
    if (kTakesMarks && roster.job().marks != nullptr) {
      LoadMarks(fresh, givens, boards);
    } else {
      planes_.Read(givens);
      roster.Release(boards.Load(fresh, planes_));
    }
    return fresh;
  }

 private:
  DigitPlanes planes_{};
  Lanes held_ = kNoLanes;
  Lanes collected_ = kNoLanes;
  std::uint8_t* solutions_[kLanes];
  std::uint8_t blank_[2 * kCells] = {};  // what the lanes that sit out a move read
  std::uint8_t discarded_[kCells];       // and write
};

}  // namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_DOCK_H_
