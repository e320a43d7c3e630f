// Every variant on one sample of a corpus: as many puzzles as `reference` gets through in about a
// second. An iteration is a batch, and each batch's answers are checked.
#include <memory>
#include <optional>

#include "absl/strings/str_cat.h"
#include "bench/entrant.h"
#include "bench/micro/suite.h"
#include "engine/core/stopwatch.h"

namespace ninefold::bench {
namespace {

class VariantLadder {
 public:
  explicit VariantLadder(PuzzleSet corpus) : corpus_(std::move(corpus)) {}

  void Time(const Variant& variant, benchmark::State& state) {
    if (!workload_) ChooseSample();
    const std::unique_ptr<Solver> solver = variant.make(settings_.isa);
    const Question question = QuestionFor(variant, settings_);
    // The lessons take the grids that `reference` was timed on, too many to be learnt. The others
    // fill a batch with fresh transforms of them.
    const std::size_t copies = variant.lesson ? 1 : (variant.vectorised ? kMost : 256) / sample_;
    Draw draw = {0, sample_, sample_ * std::max<std::size_t>(copies, 1), 0};
    std::vector<Answer> answers;
    Lap lap;
    while (state.KeepRunning()) {
      state.PauseTiming();
      if (!variant.lesson) ++draw.stream;
      const Batch batch = workload_->Take(draw);
      answers = Unanswered(draw.puzzles);
      state.ResumeTiming();
      const Stopwatch stopwatch;
      lap.guesses += solver->Solve(batch.puzzles, question, absl::MakeSpan(answers));
      lap.seconds += stopwatch.Seconds();
      state.PauseTiming();
      CheckAnswers(batch, question.limit, answers, lap);
      if (lap.fault) return Fail(state, Describe(*lap.fault, batch.puzzles));
      state.ResumeTiming();
    }
    const double puzzles = state.iterations() * draw.puzzles;
    state.SetItemsProcessed(puzzles);
    state.counters["guesses"] = lap.guesses / puzzles;
    state.counters["gave_up"] = lap.gave_up / puzzles;
    state.counters["speed_up"] = reference_seconds_ / sample_ / (lap.seconds / puzzles);
    state.SetLabel(absl::StrCat("sample of ", std::min(sample_, workload_->size())));
  }

 private:
  static constexpr std::size_t kMost = 8192;
  static constexpr std::uint64_t kReferencePlacements = 10'000'000;

  // Not before it is needed, as a filter may leave all of these benchmarks out.
  void ChooseSample() {
    workload_.emplace(corpus_, kMost, settings_.seed);
    const Batch batch = workload_->Take({0, kMost, kMost, 0});
    const std::unique_ptr<Solver> reference = ReferenceVariant().make(settings_.isa);
    const Question question = QuestionFor(ReferenceVariant(), settings_);
    const Stopwatch stopwatch;
    for (std::uint64_t placed = 0; sample_ < kMost && placed < kReferencePlacements; ++sample_) {
      Answer answer;
      placed += reference->Solve({&batch.puzzles[sample_], 1}, question, {&answer, 1});
    }
    reference_seconds_ = stopwatch.Seconds();
  }

  PuzzleSet corpus_;
  Settings settings_;
  std::optional<Workload> workload_;
  std::size_t sample_ = 0;
  double reference_seconds_ = 0;
};

}  // namespace

void RegisterVariants(PuzzleSet corpus) {
  const std::string prefix = absl::StrCat("solve/", corpus.name, "/");
  const auto ladder = std::make_shared<VariantLadder>(std::move(corpus));
  for (const Variant& variant : Variants()) {
    benchmark::RegisterBenchmark(
        (prefix + std::string(variant.name)).c_str(),
        [ladder, &variant](benchmark::State& state) { ladder->Time(variant, state); })
        ->Unit(benchmark::kMillisecond);
  }
}

}  // namespace ninefold::bench
