#include "engine/contenders/built_in.h"

#include <algorithm>
#include <atomic>

#include "engine/batch/parallel.h"
#include "engine/core/status.h"

namespace ninefold {
namespace {

constexpr Reply kNonsense = {.kind = Reply::Kind::kUnreadable};

// The status must be the one that goes with the count.
Reply ReplyOfStatus(Status status, std::uint64_t solutions, std::uint64_t limit,
                    const Grid* solution) {
  if (status == Status::kGaveUp) return {.solutions = solutions, .kind = Reply::Kind::kGaveUp};
  if (solutions == 0) {
    if (status == Status::kConflict) return {.kind = Reply::Kind::kConflict};
    return status == Status::kUnsolvable ? Reply{.kind = Reply::Kind::kExactly} : kNonsense;
  }
  const Status of_one = limit == 1 ? Status::kSolved : Status::kUnique;
  if (status != (solutions == 1 ? of_one : Status::kMultiple)) return kNonsense;
  return ReplyOfCount(solutions, limit, solution);
}

Reply ReplyOfVerdict(const Verdict& verdict, std::uint64_t limit) {
  const bool solved = HasSolution(verdict.status);
  if (!solved && verdict.solution != Grid{}) return kNonsense;
  const int solutions = verdict.status == Status::kMultiple ? 2 : static_cast<int>(solved);
  return ReplyOfStatus(verdict.status, solutions, limit, &verdict.solution);
}

// Where a solver lies in memory moves its speed by a few percent. One that stayed put would carry
// that luck through every repetition, unseen by the interval.
std::unique_ptr<Solver> NewWarmSolver(const SolverChoice& choice, const Question& question) {
  constexpr std::size_t kEnoughForLanes = 128;
  std::unique_ptr<Solver> solver = choice.variant->make(choice.isa);
  const std::vector<Grid> puzzles(kEnoughForLanes, CaseWithSeveralSolutions().puzzle);
  std::vector<Answer> answers(puzzles.size());
  solver->Solve(puzzles, question, absl::MakeSpan(answers));
  return solver;
}

// Keeps the arena's threads busy until the system has given each a core. A batch is so short that
// waking them would be much of it.
void WakeThreads() {
  constexpr double kSeconds = 0.005;
  const Stopwatch stopwatch;
  ShareOut(ThreadCount(), [&](const NextSlice& /*next*/) {
    while (stopwatch.Seconds() < kSeconds) continue;
  });
}

void SearchOnThreads(const SolverChoice& choice, const Work& work, absl::Span<Answer> answers) {
  const Question& question = work.request.question;
  std::vector<std::unique_ptr<Solver>> solvers(work.request.threads);
  std::generate(solvers.begin(), solvers.end(), [&] { return NewWarmSolver(choice, question); });
  const auto share_out = [&](std::size_t first, std::size_t count) {
    std::atomic<int> taken = 0;
    std::atomic<std::uint64_t> guesses = 0;
    ShareOut(count, [&](const NextSlice& next) {
      Solver& solver = *solvers[taken++];
      for (std::size_t begin = 0, end = 0; next(begin, end);) {
        guesses += work.WithPuzzles(first + begin, end - begin, [&](auto puzzles) {
          return solver.Solve(puzzles, question, answers.subspan(first + begin, end - begin));
        });
      }
    });
    return guesses.load();
  };
  WithThreads(work.request.threads, [&] {
    WakeThreads();
    work.TimeCalls(share_out);
  });
}

void SolveThrough(BatchSolver& batch, const Work& work) {
  const std::uint64_t limit = work.request.question.limit;
  std::vector<Verdict> verdicts(work.puzzles.size(), {{}, Status::kMalformed});
  work.TimeCalls([&](std::size_t first, std::size_t count) {
    work.WithPuzzles(first, count, [&](auto puzzles) {
      batch.Solve(puzzles, limit == 1 ? Proof::kNone : Proof::kUniqueness,
                  absl::MakeSpan(verdicts).subspan(first, count));
    });
    return 0;
  });
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    work.replies[i] = ReplyOfVerdict(verdicts[i], limit);
  }
}

void CountThrough(BatchSolver& batch, const Work& work) {
  const std::uint64_t limit = work.request.question.limit;
  std::vector<SolutionCount> counts(work.puzzles.size(), {0, Status::kMalformed});
  work.TimeCalls([&](std::size_t first, std::size_t count) {
    work.WithPuzzles(first, count, [&](auto puzzles) {
      batch.Count(puzzles, limit, absl::MakeSpan(counts).subspan(first, count));
    });
    return 0;
  });
  for (std::size_t i = 0; i < counts.size(); ++i) {
    work.replies[i] = ReplyOfStatus(counts[i].status, counts[i].solutions, limit, nullptr);
  }
}

}  // namespace

void BuiltIns::Run(const Variant& variant, Isa isa, const Work& work) {
  const SolverChoice choice = {&variant, isa, work.request.question.budget};
  if (work.request.layer == Layer::kSolver) return Search(choice, work);
  constexpr int kEnoughToShareASearch = 2;
  WithThreads(kEnoughToShareASearch, [&] {
    (work.request.layer == Layer::kSolve ? SolveThrough : CountThrough)(BatchOf(choice), work);
  });
}

void BuiltIns::Search(const SolverChoice& choice, const Work& work) {
  const Question& question = work.request.question;
  std::vector<Answer> answers = Unanswered(work.puzzles.size());
  if (work.request.threads > 1) {
    SearchOnThreads(choice, work, absl::MakeSpan(answers));
  } else {
    std::shared_ptr<Solver>& solver = solvers_[{choice.variant, choice.isa}];
    if (work.request.purpose == Request::Purpose::kTime) solver = NewWarmSolver(choice, question);
    if (!solver) solver = choice.variant->make(choice.isa);
    work.TimeCalls([&](std::size_t first, std::size_t count) {
      return work.WithPuzzles(first, count, [&](auto puzzles) {
        return solver->Solve(puzzles, question, absl::MakeSpan(answers).subspan(first, count));
      });
    });
  }
  for (std::size_t i = 0; i < answers.size(); ++i) {
    work.replies[i] = ReplyOfAnswer(answers[i], question);
  }
}

BatchSolver& BuiltIns::BatchOf(const SolverChoice& choice) {
  std::shared_ptr<BatchSolver>& batch = batches_[{choice.variant, choice.isa, choice.budget}];
  if (!batch) batch = std::make_shared<BatchSolver>(choice);
  return *batch;
}

std::vector<Answer> Unanswered(std::size_t count) {
  return std::vector<Answer>(count, {.solutions = kUnlimited, .solution = {}, .gave_up = true});
}

Reply ReplyOfAnswer(const Answer& answer, const Question& question) {
  if (answer.gave_up) return {.solutions = answer.solutions, .kind = Reply::Kind::kGaveUp};
  return ReplyOfCount(answer.solutions, question.limit,
                      question.wants_solution ? &answer.solution : nullptr);
}

}  // namespace ninefold
