#include "engine/verify/variant_host.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/batch/batch_solver.h"
#include "engine/core/errors.h"
#include "engine/core/status.h"

namespace ninefold::verify {
namespace {

// The start of the shared block. The replies follow, and then the puzzles.
struct VariantCall {
  const Variant* variant;  // a fork has the same addresses
  Isa isa;
  Probe probe;
  std::size_t count;

  absl::Span<Reply> Replies() { return {reinterpret_cast<Reply*>(this + 1), count}; }
  absl::Span<Grid> Puzzles() { return {reinterpret_cast<Grid*>(Replies().end()), count}; }
};

constexpr Reply kNonsense = {.kind = Reply::Kind::kUnreadable};

Reply ReplyOfAnswer(const Answer& answer, const Question& question) {
  if (answer.gave_up) return {.solutions = answer.solutions, .kind = Reply::Kind::kGaveUp};
  return ReplyOfCount(answer.solutions, question.limit,
                      question.wants_solution ? &answer.solution : nullptr);
}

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

// The child's side. Each result starts as one that cannot pass, in case it is never written.
class VariantServer {
 public:
  void operator()(std::byte* block) {
    VariantCall& call = *reinterpret_cast<VariantCall*>(block);
    // On the heap and of the exact size, where a sanitizer can see a read past the end.
    const std::vector<Grid> puzzles(call.Puzzles().begin(), call.Puzzles().end());
    if (call.probe.layer == Probe::Layer::kSolver) Search(call, puzzles);
    if (call.probe.layer == Probe::Layer::kSolve) Solve(call, puzzles);
    if (call.probe.layer == Probe::Layer::kCount) Count(call, puzzles);
  }

 private:
  void Search(VariantCall& call, absl::Span<const Grid> puzzles) {
    std::shared_ptr<Solver>& solver = solvers_[{call.variant, call.isa}];
    if (!solver) solver = call.variant->make(call.isa);
    std::vector<Answer> answers(call.count, {kUnlimited, {}, true});
    solver->Solve(puzzles, call.probe.question, absl::MakeSpan(answers));
    for (std::size_t i = 0; i < call.count; ++i) {
      call.Replies()[i] = ReplyOfAnswer(answers[i], call.probe.question);
    }
  }

  void Solve(VariantCall& call, absl::Span<const Grid> puzzles) {
    const std::uint64_t limit = call.probe.question.limit;
    std::vector<Verdict> verdicts(call.count, {{}, Status::kMalformed});
    BatchOf(call).Solve(puzzles, limit == 1 ? Proof::kNone : Proof::kUniqueness,
                        absl::MakeSpan(verdicts));
    for (std::size_t i = 0; i < call.count; ++i) {
      call.Replies()[i] = ReplyOfVerdict(verdicts[i], limit);
    }
  }

  void Count(VariantCall& call, absl::Span<const Grid> puzzles) {
    const std::uint64_t limit = call.probe.question.limit;
    std::vector<SolutionCount> counts(call.count, {0, Status::kMalformed});
    BatchOf(call).Count(puzzles, limit, absl::MakeSpan(counts));
    for (std::size_t i = 0; i < call.count; ++i) {
      call.Replies()[i] = ReplyOfStatus(counts[i].status, counts[i].solutions, limit, nullptr);
    }
  }

  BatchSolver& BatchOf(const VariantCall& call) {
    const SolverChoice choice = {call.variant, call.isa, call.probe.question.budget};
    std::shared_ptr<BatchSolver>& batch = batches_[{choice.variant, choice.isa, choice.budget}];
    if (!batch) batch = std::make_shared<BatchSolver>(choice);
    return *batch;
  }

  // Shared only because a std::function must be copyable.
  std::map<std::pair<const Variant*, Isa>, std::shared_ptr<Solver>> solvers_;
  std::map<std::tuple<const Variant*, Isa, std::uint64_t>, std::shared_ptr<BatchSolver>> batches_;
};

}  // namespace

VariantHost::VariantHost() : host_(VariantServer()) {}

absl::StatusOr<Attempt> VariantHost::Solve(const Subject& subject, const Probe& probe,
                                           absl::Span<const Grid> puzzles, double timeout) {
  const std::size_t bytes = sizeof(VariantCall) + puzzles.size() * (sizeof(Reply) + sizeof(Grid));
  NINEFOLD_ASSIGN_OR_RETURN(std::byte * block, host_.Reserve(bytes));
  VariantCall& call = *new (block) VariantCall{subject.variant, subject.isa, probe, puzzles.size()};
  std::copy(puzzles.begin(), puzzles.end(), call.Puzzles().begin());
  Attempt attempt;
  NINEFOLD_ASSIGN_OR_RETURN(attempt.fault, host_.Call(timeout));
  if (!attempt.fault) attempt.replies.assign(call.Replies().begin(), call.Replies().end());
  return attempt;
}

}  // namespace ninefold::verify
