// Every variant on one sample of a corpus: as many puzzles as `reference` gets through in about a
// second. An iteration is a batch, and each batch's answers are checked.
#include <memory>
#include <optional>

#include "absl/strings/str_cat.h"
#include "bench/micro/suite.h"
#include "bench/settings.h"
#include "engine/core/stopwatch.h"
#include "engine/harness/built_in.h"
#include "engine/harness/grading.h"

namespace ninefold::bench {
namespace {

class VariantLadder {
 public:
  explicit VariantLadder(PuzzleSet corpus) : corpus_(std::move(corpus)) {}

  void Time(const Variant& variant, benchmark::State& state) {
    if (!workload_) ChooseSample();
    const std::size_t sample = sample_.size();
    const Contender contender = ContenderOf(variant, settings_.isa);
    const std::unique_ptr<Solver> solver = variant.make(settings_.isa);
    const Request request = {QuestionFor(&variant, settings_, sample_[0])};
    // The lessons take the grids that `reference` was timed on, too many to be learnt. The others
    // fill a batch with fresh transforms of them.
    const std::size_t copies = variant.lesson ? 1 : (variant.vectorised ? kMost : 256) / sample;
    Draw draw = {0, sample, sample * std::max<std::size_t>(copies, 1), 0};
    Call own;
    Effort reference;
    std::uint64_t gave_up = 0;
    while (state.KeepRunning()) {
      state.PauseTiming();
      if (!variant.lesson) ++draw.stream;
      const std::vector<Case> cases = workload_->Take(draw);
      const GridList grids = GridsOfBatch(cases);
      Answers answers;
      const Question question = PrepareUnanswered(answers, grids, request.question);
      state.ResumeTiming();
      const Stopwatch stopwatch;
      own.guesses += solver->Solve(grids, question, answers.span());
      own.seconds += stopwatch.Seconds();
      state.PauseTiming();
      Attempt attempt;
      for (std::size_t i = 0; i < cases.size(); ++i) {
        attempt.replies.push_back(ReplyOfAnswer(answers[i], answers.solution(i), question));
      }
      attempt.grades = Grade(contender, cases, request, attempt.replies);
      if (const std::optional<Fault> fault = FirstFault(cases, attempt)) {
        return Fail(state, Describe(*fault, cases));
      }
      gave_up += attempt.grades.gave_up;
      // It takes turns with the variant, for as long, so that both meet the machine's moods alike.
      while (&variant != &ReferenceVariant() && reference.seconds < own.seconds) {
        if (!RunReference(sample_[next_++ % sample], reference)) {
          return Fail(state, "reference is wrong");
        }
      }
      state.ResumeTiming();
    }
    const double puzzles = state.iterations() * draw.puzzles;
    state.SetItemsProcessed(puzzles);
    state.counters["guesses"] = own.guesses / puzzles;
    state.counters["gave_up"] = gave_up / puzzles;
    state.counters["speed_up"] =
        reference.steps == 0
            ? 1
            : reference.seconds / reference.steps * steps_ / sample / (own.seconds / puzzles);
    state.SetLabel(absl::StrCat("sample of ", std::min(sample, workload_->size())));
  }

 private:
  static constexpr std::size_t kMost = 8192;
  static constexpr std::uint64_t kReferenceSteps = 10'000'000;

  // The steps that `reference` takes on the sample are fixed, so its time on a part of the sample
  // gives that on the whole.
  struct Effort {
    double seconds = 0;
    std::uint64_t steps = 0;  // its placements, and one for each puzzle
  };

  // Returns whether it was right.
  bool RunReference(const Case& item, Effort& effort) {
    const Question question = QuestionFor(&ReferenceVariant(), settings_, item);
    const Stopwatch stopwatch;
    effort.steps += 1 + answers_.Ask(*reference_, GridSpan(GridView{item.puzzle}), question);
    effort.seconds += stopwatch.Seconds();
    return Objection(item, ReplyOfAnswer(answers_[0], answers_.solution(0), question)).empty();
  }

  // Not before it is needed, as a filter may leave all of these benchmarks out.
  void ChooseSample() {
    workload_.emplace(corpus_, kMost, settings_.seed);
    Effort effort;
    for (const Case& item : workload_->Take({0, kMost, kMost, 0})) {
      if (effort.steps >= kReferenceSteps) break;
      RunReference(sample_.emplace_back(item), effort);
    }
    steps_ = effort.steps;
  }

  PuzzleSet corpus_;
  Settings settings_;
  Answers answers_;
  std::unique_ptr<Solver> reference_ = ReferenceVariant().make(settings_.isa);
  std::optional<Workload> workload_;
  std::vector<Case> sample_;
  std::uint64_t steps_ = 0;  // of `reference` on the sample
  std::size_t next_ = 0;     // the puzzle that it takes next
};

}  // namespace

void RegisterVariants(PuzzleSet corpus) {
  const Geometry geometry = corpus.puzzles.geometry();
  const std::string prefix = absl::StrCat("solve/", corpus.name, "/");
  const auto ladder = std::make_shared<VariantLadder>(std::move(corpus));
  for (const Variant& variant : Variants()) {
    if (!variant.takes(geometry)) continue;
    benchmark::RegisterBenchmark(
        (prefix + std::string(variant.name)).c_str(),
        [ladder, &variant](benchmark::State& state) { ladder->Time(variant, state); })
        ->Unit(benchmark::kMillisecond);
  }
}

}  // namespace ninefold::bench
