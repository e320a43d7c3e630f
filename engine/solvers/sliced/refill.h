// Moves givens into the lanes and solutions out of them. A move costs as much for one lane as for
// all, so a solution travels in stages, and waits for company at each:
//
//    on its board  -- Collect -->  in the digit planes  -- Deliver -->  in its Answer
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_REFILL_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_REFILL_H_

#include <cstdint>

#include "engine/solvers/sliced/boards.h"
#include "engine/solvers/sliced/lane_table.h"
#include "engine/solvers/sliced/load_marks.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

class Refill {
 public:
  Refill() {
    for (auto& solution : solutions_) solution = discarded_;
  }

  // The boards of these lanes must stay as they are until Collect.
  Lanes held() const { return held_; }
  void Hold(Lanes solved) { held_ |= solved; }

  void Collect(const LaneTable& lane_table, const Boards& boards) {
    if (!Any(held_)) return;
    if (Any(held_ & collected_)) Deliver();
    boards.Store(held_, planes_);
    const Question question = lane_table.job().question;
    ForEach(held_,
            [&](int lane) { solutions_[lane] = question.PlaceFor(lane_table.AnswerOf(lane)); });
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
  Lanes Run(LaneTable& lane_table, Boards& boards) {
    Collect(lane_table, boards);
    Deliver();
    const std::uint8_t* givens[kLanes];
    for (auto& grid : givens) grid = blank_;
    const Lanes fresh = lane_table.Admit(givens);
    if (kTakesMarks && lane_table.job().marks != nullptr) {
      LoadMarks(fresh, givens, boards);
    } else {
      planes_.Read(givens);
      lane_table.Release(boards.Load(fresh, planes_));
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

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_REFILL_H_
