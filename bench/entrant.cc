#include "bench/entrant.h"

#include <algorithm>
#include <atomic>
#include <map>

#include "absl/strings/str_cat.h"
#include "bench/core_pin.h"
#include "bench/timer.h"
#include "engine/batch/parallel.h"
#include "engine/core/errors.h"
#include "engine/core/stopwatch.h"

namespace ninefold::bench {
namespace {

// Keeps the arena's threads busy until the system has given each a core. A lap is so short that
// waking them would be much of it.
void WakeThreads() {
  constexpr double kSeconds = 0.005;
  const Stopwatch stopwatch;
  ShareOut(ThreadCount(), [&](const NextSlice& /*next*/) {
    while (stopwatch.Seconds() < kSeconds) continue;
  });
}

class VariantEntrant final : public Entrant {
 public:
  VariantEntrant(std::string name, const Variant& variant, const Settings& settings, int core)
      : Entrant({std::move(name), &variant}),
        isa_(settings.isa),
        question_(QuestionFor(variant, settings)),
        core_(core) {}

  absl::StatusOr<Lap> Run(const Batch& batch, std::size_t call, int threads) override {
    std::vector<Answer> answers = Unanswered(batch.puzzles.size());
    Lap lap;
    NINEFOLD_ASSIGN_OR_RETURN(const Timing timing,
                              threads > 1
                                  ? TimeOnThreads(batch.puzzles, threads, absl::MakeSpan(answers))
                                  : TimeInCalls(batch.puzzles, call, absl::MakeSpan(answers), lap));
    lap.seconds = timing.seconds;
    lap.cpu_seconds = timing.cpu_seconds;
    CheckAnswers(batch, question_.limit, answers, lap);
    return lap;
  }

 private:
  // A new one for each lap. Where a solver lies in memory moves its speed by a few percent, and one
  // that stayed put would carry that luck through every repetition, unseen by the interval.
  std::unique_ptr<Solver> WarmSolver() const {
    constexpr std::size_t kEnoughForLanes = 128;
    std::unique_ptr<Solver> solver = traits().variant->make(isa_);
    const std::vector<Grid> puzzles(kEnoughForLanes, GridWithSeveralSolutions());
    std::vector<Answer> answers(puzzles.size());
    solver->Solve(puzzles, question_, absl::MakeSpan(answers));
    return solver;
  }

  absl::StatusOr<Timing> TimeInCalls(absl::Span<const Grid> puzzles, std::size_t call,
                                     absl::Span<Answer> answers, Lap& lap) const {
    const CorePin pin(core_);
    const std::unique_ptr<Solver> solver = WarmSolver();
    if (call == 1) lap.latencies.resize(puzzles.size());
    return TimeOnce([&] {
      for (std::size_t i = 0; i < puzzles.size(); i += call) {
        const Stopwatch stopwatch;
        lap.guesses += solver->Solve(puzzles.subspan(i, call), question_, answers.subspan(i, call));
        if (call == 1) lap.latencies[i] = stopwatch.Seconds();
      }
    });
  }

  absl::StatusOr<Timing> TimeOnThreads(absl::Span<const Grid> puzzles, int threads,
                                       absl::Span<Answer> answers) const {
    std::vector<std::unique_ptr<Solver>> solvers(threads);
    std::generate(solvers.begin(), solvers.end(), [&] { return WarmSolver(); });
    std::atomic<int> taken = 0;
    const auto work = [&](const NextSlice& next) {
      Solver& solver = *solvers[taken++];
      for (std::size_t begin = 0, end = 0; next(begin, end);) {
        solver.Solve(puzzles.subspan(begin, end - begin), question_,
                     answers.subspan(begin, end - begin));
      }
    };
    absl::StatusOr<Timing> timing;
    WithThreads(threads, [&] {
      WakeThreads();
      timing = TimeOnce([&] { ShareOut(puzzles.size(), work); });
    });
    return timing;
  }

  Isa isa_;
  Question question_;
  int core_;
};

// Its clock is read in another process, which does not report CPU time.
class OutsideEntrant final : public Entrant {
 public:
  OutsideEntrant(std::unique_ptr<OutsideSolver> solver, std::optional<double> start_up, bool any,
                 int core)
      : Entrant({solver->spec().name, nullptr, start_up}),
        solver_(std::move(solver)),
        limit_(any ? 1 : 2),
        core_(core) {}

  absl::StatusOr<Lap> Run(const Batch& batch, std::size_t call, int /*threads*/) override {
    const CorePin pin(core_);
    NINEFOLD_ASSIGN_OR_RETURN(Attempt attempt,
                              SolveAndCheck(*solver_, batch.puzzles, batch.truths,
                                            {.limit = limit_, .batch_size = call}));
    // Start-up varies, so what little is left of a very short run cannot be trusted.
    const double start_ups = traits().start_up.value_or(0) * attempt.batch_seconds.size();
    const double seconds = std::max(attempt.seconds - start_ups, attempt.seconds / 10);
    if (call > 1) attempt.batch_seconds.clear();
    return Lap{attempt.fault, seconds, seconds, attempt.batch_seconds, attempt.guesses};
  }

 private:
  std::unique_ptr<OutsideSolver> solver_;
  std::uint64_t limit_;
  int core_;
};

}  // namespace

absl::StatusOr<Entrants> MakeEntrants(std::vector<const Variant*> variants,
                                      const std::vector<OutsideSpec>& outside,
                                      const Settings& settings) {
  const auto reference = std::find(variants.begin(), variants.end(), &ReferenceVariant());
  if (reference != variants.end()) variants.erase(reference);
  variants.insert(variants.begin(), &ReferenceVariant());

  const int core = CorePin::CurrentCore();
  const CorePin pin(core);  // a plugin's process starts here, and stays on that core
  Entrants entrants;
  std::map<const Variant*, int> copies;
  for (const Variant* variant : variants) {
    std::string name(variant->name);
    if (++copies[variant] > 1) absl::StrAppend(&name, "#", copies[variant]);
    entrants.push_back(std::make_unique<VariantEntrant>(name, *variant, settings, core));
  }
  for (const OutsideSpec& spec : outside) {
    NINEFOLD_ASSIGN_OR_RETURN(std::unique_ptr<OutsideSolver> solver, OpenOutsideSolver(spec));
    std::optional<double> start_up;
    if (spec.kind == OutsideSpec::Kind::kProgram) {
      NINEFOLD_ASSIGN_OR_RETURN(start_up, StartUpSeconds(*solver));
    }
    entrants.push_back(
        std::make_unique<OutsideEntrant>(std::move(solver), start_up, settings.any, core));
  }
  return entrants;
}

Question QuestionFor(const Variant& variant, const Settings& settings) {
  return {.limit = settings.any ? 1U : 2U,
          .budget = settings.budget.value_or(variant.lesson ? kLessonBudget : kGuessBudget)};
}

std::vector<Answer> Unanswered(std::size_t count) {
  return std::vector<Answer>(count, {.solutions = 1, .solution = {}, .gave_up = false});
}

void CheckAnswers(const Batch& batch, std::uint64_t limit, absl::Span<const Answer> answers,
                  Lap& lap) {
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (answers[i].gave_up) {
      ++lap.gave_up;
      continue;
    }
    const Reply reply = ReplyOfCount(answers[i].solutions, limit, &answers[i].solution);
    const std::string_view objection = Objection(batch.puzzles[i], batch.truths[i], reply);
    if (objection.empty()) continue;
    lap.fault = {Fault::Kind::kWrongAnswer,
                 absl::StrCat(std::string(objection), "; expected ", Describe(batch.truths[i]),
                              ", got ", Describe(reply)),
                 i};
    return;
  }
}

}  // namespace ninefold::bench
