// The steps of the bit-sliced kernel, each on its own, for micro-benchmarks.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_STEPS_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_STEPS_H_

#include "engine/solvers/kernels.h"
#include "engine/solvers/sliced/choose.h"
#include "engine/solvers/sliced/propagate.h"
#include "engine/solvers/sliced/stacks.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

class Steps final : public KernelSteps {
 public:
  void Load(const Grid* puzzles) override {
    Read(puzzles);
    stacks_.Clear(~kNoLanes);
    boards_.Load(~kNoLanes, planes_);
  }

  void Store(Grid* solutions) override {
    boards_.Store(~kNoLanes, planes_);
    Write(solutions);
  }

  void Transpose(const Grid* in, Grid* out) override {
    Read(in);
    Write(out);
  }

  void Pass() override { NINEFOLD_ISA::Pass(boards_, sizes_, {this, this}); }

  void Branch(bool pop) override {
    const Lanes popping = pop ? ~kNoLanes : kNoLanes;
    Guess guess;
    ChooseBest(boards_, sizes_, guess);
    FindDigits(boards_, kNoLanes, guess);
    stacks_.ReadTop(popping, guess);
    Lanes digit[kSide];
    guess.TakeLowest(digit);
    stacks_.PopAndPush(popping, ~popping, guess, boards_);
    Place(boards_, guess, digit, popping);
  }

 private:
  void Read(const Grid* grids) {
    const std::uint8_t* cells[kLanes];
    for (int lane = 0; lane < kLanes; ++lane) cells[lane] = grids[lane].data();
    planes_.Read(cells);
  }

  void Write(Grid* grids) {
    std::uint8_t* cells[kLanes];
    for (int lane = 0; lane < kLanes; ++lane) cells[lane] = grids[lane].data();
    planes_.Write(cells);
  }

  Boards boards_;
  CellSizes sizes_ = {};
  DigitPlanes planes_{};
  Stacks stacks_;
};

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_STEPS_H_
