// Solvers that only claim a time, so that tests of the method need no clock.
#ifndef NINEFOLD_TESTS_BENCH_FAKE_SOLVERS_H_
#define NINEFOLD_TESTS_BENCH_FAKE_SOLVERS_H_

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "bench/measure.h"
#include "tests/support/grids.h"

namespace ninefold::bench {

// What a fake solver does with a batch. Its answers are right unless it gives up.
struct Act {
  double seconds = 0;
  double cpu_seconds = seconds;
  std::uint64_t guesses = 0;
  bool gives_up = false;
  std::optional<Fault> fault = {};
};
using Behaviour = std::function<Act(absl::Span<const Case> cases)>;

inline Behaviour AtPace(double seconds) {
  return [seconds](absl::Span<const Case> cases) { return Act{.seconds = seconds * cases.size()}; };
}

inline Settings ThroughputOnly() { return {.repetitions = 10, .latency = false, .batches = false}; }

// Puzzle i has 40 + i givens, by which a transform of it can be recognised.
inline PuzzleSet Staircase(int puzzles = 40) {
  Random random(1);
  PuzzleSet corpus = {"stairs", {}};
  for (int i = 0; i < puzzles; ++i) {
    corpus.puzzles.push_back(KeepGivens(RandomSolution(random), 40 + i, random));
  }
  return corpus;
}

// The first is named "reference", and the others "a", "b" and so on.
class FakeSolvers final : public Runner {
 public:
  explicit FakeSolvers(std::vector<Behaviour> behaviours, const Variant& like = kPlain)
      : Runner(Variants::kInThisProcess), behaviours_(std::move(behaviours)) {
    for (std::size_t i = 0; i < behaviours_.size(); ++i) {
      solvers_.push_back(ContenderOf(like, Isa::kPortable));
      solvers_.back().name = i == 0 ? "reference" : std::string(1, '`' + i);
    }
  }

  const std::vector<Contender>& solvers() const { return solvers_; }

  // They have no start-up.
  void MakeThemPrograms() {
    for (Contender& solver : solvers_) solver = {Contender::Kind::kProgram, solver.name};
  }

  Results Run(const Settings& settings = ThroughputOnly(),
              const std::vector<PuzzleSet>& corpora = {Staircase()}) {
    return Measure(*this, solvers_, corpora, settings).value();
  }

  Usage load = {1, 1};

 private:
  Usage SampleLoad() override { return load; }

  static constexpr Variant kPlain = {"fake", "", nullptr};

  absl::StatusOr<Attempt> Ask(const Contender& solver, absl::Span<const Case> cases,
                              const Request& request) override {
    const Behaviour& behaviour = behaviours_[solver.name == "reference" ? 0 : solver.name[0] - '`'];
    const std::size_t size = request.CallSize(cases.size());
    Attempt attempt;
    for (std::size_t first = 0; first < cases.size() && !attempt.fault; first += size) {
      const bool start_up = solver.IsProgram() && SamePuzzle(cases[0], SimplestCase());
      const Act act = start_up ? Act() : behaviour(cases.subspan(first, size));
      attempt.fault = act.fault;
      if (act.fault) attempt.fault->answered = first;
      attempt.calls.push_back({act.seconds, act.guesses});
      attempt.usage.Add({act.seconds, act.cpu_seconds});
      for (const Case& item : cases.subspan(first, size)) {
        attempt.replies.push_back(
            act.gives_up
                ? Reply{.kind = Reply::Kind::kGaveUp}
                : ReplyOfCount(item.truth.solutions, request.question.limit, item.solution));
      }
    }
    return attempt;
  }

  std::vector<Behaviour> behaviours_;
  std::vector<Contender> solvers_;
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_TESTS_BENCH_FAKE_SOLVERS_H_
