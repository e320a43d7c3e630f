#include "engine/harness/built_in.h"

#include <algorithm>
#include <atomic>

#include "engine/batch/by_size.h"
#include "engine/batch/parallel.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"

namespace ninefold {
namespace {

Reply Nonsense() { return {.kind = Reply::Kind::kUnreadable}; }

// The status must be the one that goes with the count.
Reply ReplyOfStatus(Status status, std::uint64_t solutions, std::uint64_t limit,
                    std::optional<GridView> solution = {}) {
  if (status == Status::kGaveUp) return {.solutions = solutions, .kind = Reply::Kind::kGaveUp};
  if (solutions == 0) {
    if (status == Status::kConflict) return {.kind = Reply::Kind::kConflict};
    return status == Status::kUnsolvable ? Reply{.kind = Reply::Kind::kExactly} : Nonsense();
  }
  const Status of_one = limit == 1 ? Status::kSolved : Status::kUnique;
  if (status != (solutions == 1 ? of_one : Status::kMultiple)) return Nonsense();
  return ReplyOfCount(solutions, limit, solution);
}

Reply ReplyOfVerdict(const AnyVerdict& verdict, std::uint64_t limit) {
  const bool solved = HasSolution(verdict.status);
  if (!solved && !IsEmpty(verdict.solution)) return Nonsense();
  const int solutions = verdict.status == Status::kMultiple ? 2 : static_cast<int>(solved);
  return ReplyOfStatus(verdict.status, solutions, limit, verdict.solution);
}

// Where a solver lies in memory moves its speed by a few percent. One that stayed put would carry
// that luck through every repetition, unseen by the interval.
std::unique_ptr<Solver> NewWarmSolver(const SolverChoice& choice, const Work& work) {
  constexpr std::size_t kEnoughForLanes = 128;
  std::unique_ptr<Solver> solver = choice.variant->make(choice.isa);
  const std::vector<Case> cases(kEnoughForLanes, CaseWithSeveralSolutions(work.puzzles.geometry()));
  Answers().Ask(*solver, GridsOfBatch(cases), work.request.question);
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

void SearchOnThreads(const SolverChoice& choice, const Work& work, const Question& question,
                     absl::Span<Answer> answers) {
  std::vector<std::unique_ptr<Solver>> solvers(work.request.threads);
  std::generate(solvers.begin(), solvers.end(), [&] { return NewWarmSolver(choice, work); });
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
  const Proof proof = limit == 1 ? Proof::kNone : Proof::kUniqueness;
  work.TimeCalls([&](std::size_t first, std::size_t count) {
    const auto take = [&](const auto& verdicts) {
      for (const auto& [solution, status] : verdicts) {
        work.replies[first++] = ReplyOfVerdict({solution, status}, limit);
      }
      return 0;
    };
    if (work.marks.empty()) {
      return take(batch.Solve(ViewsOf(work.puzzles.subspan(first, count)), proof));
    }
    std::vector<Verdict> verdicts(count, {{}, Status::kMalformed});
    batch.Solve(work.marks.subspan(first, count), proof, absl::MakeSpan(verdicts));
    return take(verdicts);
  });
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
    work.replies[i] = ReplyOfStatus(counts[i].status, counts[i].solutions, limit);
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
  Answers answers;
  const Question question = PrepareUnanswered(answers, work.puzzles, work.request.question);
  if (work.request.threads > 1) {
    SearchOnThreads(choice, work, question, answers.span());
  } else {
    std::shared_ptr<Solver>& solver = solvers_[{choice.variant, choice.isa}];
    if (work.request.purpose == Request::Purpose::kTime) solver = NewWarmSolver(choice, work);
    if (!solver) solver = choice.variant->make(choice.isa);
    work.TimeCalls([&](std::size_t first, std::size_t count) {
      return work.WithPuzzles(first, count, [&](auto puzzles) {
        return solver->Solve(puzzles, question, answers.span().subspan(first, count));
      });
    });
  }
  for (std::size_t i = 0; i < work.puzzles.size(); ++i) {
    work.replies[i] = ReplyOfAnswer(answers[i], answers.solution(i), question);
  }
}

BatchSolver& BuiltIns::BatchOf(const SolverChoice& choice) {
  std::shared_ptr<BatchSolver>& batch = batches_[{choice.variant, choice.isa, choice.budget}];
  if (!batch) batch = std::make_shared<BatchSolver>(choice);
  return *batch;
}

Question PrepareUnanswered(Answers& answers, GridSpan puzzles, const Question& question) {
  const Question with_room = answers.Prepare(puzzles, question);
  std::ranges::fill(answers.span(),
                    Answer{.solutions = kUnlimited, .solution = {}, .gave_up = true});
  return with_room;
}

Reply ReplyOfAnswer(const Answer& answer, GridView solution, const Question& question) {
  if (answer.gave_up) return {.solutions = answer.solutions, .kind = Reply::Kind::kGaveUp};
  return ReplyOfCount(answer.solutions, question.limit,
                      question.wants_solution ? std::optional(solution) : std::nullopt);
}

}  // namespace ninefold
