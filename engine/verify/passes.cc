#include "engine/verify/passes.h"

#include <algorithm>
#include <iterator>

#include "engine/core/errors.h"
#include "engine/core/stopwatch.h"
#include "engine/core/transform.h"
#include "engine/solvers/scalar/bitmask.h"
#include "engine/verify/requests.h"

namespace ninefold::verify {
namespace {

// On either side of each vector width, and past a refill.
constexpr std::size_t kBatchSizes[] = {513, 127, 256, 1, 512, 129, 1025, 255, 7, 511, 128, 257, 64};

// A slow program with buffered output should get through this many within the timeout.
constexpr std::size_t kProgramBatch = 50;

// At least `size` of them: the cases come round again, each time in a new disguise.
std::vector<Case> Rearrange(absl::Span<const Case> cases, std::size_t size, Random& random) {
  std::vector<Case> rearranged;
  for (std::size_t i = 0; i < std::max(size, cases.size()); ++i) {
    rearranged.push_back(RandomlyTransformed(cases[i % cases.size()], random));
  }
  random.Shuffle(rearranged);
  return rearranged;
}

class Passes {
 public:
  Passes(const Plan& plan, const Block& block, const Contender& solver, Runner& runner)
      : plan_(plan),
        block_(block),
        solver_(solver),
        runner_(runner),
        requests_(RequestsFor(plan, solver, block.limit)) {
    if (!block.thorough) requests_.resize(1);
  }

  absl::StatusOr<PassResult> Run(absl::Span<const Case> cases) && {
    if (block_.allowance && solver_.variant == nullptr) {
      NINEFOLD_RETURN_IF_ERROR(WithinAllowance(cases, *block_.allowance));
      return std::move(score_);
    }
    const bool short_batches = solver_.IsProgram() && block_.thorough;
    for (const Request& request : requests_) {
      NINEFOLD_RETURN_IF_ERROR(Pass(request, cases, short_batches ? kProgramBatch : cases.size()));
      if (&request == requests_.data()) score_.cases = score_.answers;
    }
    if (block_.thorough && block_.source != Block::Source::kSeries) {
      NINEFOLD_RETURN_IF_ERROR(InOtherArrangements(cases));
    }
    return std::move(score_);
  }

 private:
  absl::Status InOtherArrangements(absl::Span<const Case> cases) {
    Random random(~plan_.seed, block_.number);
    // A scalar variant has no lanes to get wrong, so its questions take turns.
    const bool scalar = solver_.variant != nullptr && !solver_.variant->vectorised;
    for (std::size_t i = 0; i < requests_.size(); ++i) {
      if (scalar && i != block_.number % requests_.size()) continue;
      std::size_t size = kBatchSizes[(block_.number + 3 * i) % std::size(kBatchSizes)];
      if (solver_.IsProgram()) size = std::max(size, 2 * kProgramBatch);
      // Repeats are for filling lanes, which a few puzzles could not do at a fair price.
      const std::size_t total = scalar || size > 8 * cases.size() ? 0 : size;
      NINEFOLD_RETURN_IF_ERROR(Pass(requests_[i], Rearrange(cases, total, random), size));
    }
    return absl::OkStatus();
  }

  // Batches grow while they are quick. Each may be silent for half of the time that is left, so one
  // that is stuck does not cost all the others their turn.
  absl::Status WithinAllowance(absl::Span<const Case> cases, double allowance) {
    const Stopwatch spent;
    const auto left = [&] { return allowance - spent.Seconds(); };
    for (std::size_t size = 1;
         !cases.empty() && score_.failures.empty() && left() > allowance / 16;) {
      const absl::Span<const Case> batch = cases.subspan(0, size);
      cases.remove_prefix(batch.size());
      const Stopwatch stopwatch;
      NINEFOLD_ASSIGN_OR_RETURN(const bool finished, AskAll(batch, left() / 2));
      if (finished && score_.failures.empty()) score_.cases += batch.size();
      if (!finished) NINEFOLD_RETURN_IF_ERROR(AskWhatReferenceFinishes(batch));
      size = finished ? size * std::clamp(left() / 4 / stopwatch.Seconds(), 0.0, 4.0) : 1;
      size = std::max<std::size_t>(size, 1);
    }
    return absl::OkStatus();
  }

  // A stall on a case that even the plainest search finishes is a hang, so those cases get the
  // whole timeout. `bitmask` walks the tree of `reference` in a fraction of the time.
  absl::Status AskWhatReferenceFinishes(absl::Span<const Case> batch) {
    const std::unique_ptr<Solver> plainest = MakeBitmask();
    std::vector<Case> easy;
    std::copy_if(batch.begin(), batch.end(), std::back_inserter(easy), [&](const Case& item) {
      Answers answers;
      answers.Ask(*plainest, GridSpan(GridView{item.puzzle}), {block_.limit, plan_.budget});
      return !answers[0].gave_up;
    });
    for (const Request& request : requests_) NINEFOLD_RETURN_IF_ERROR(Pass(request, easy, 1));
    if (score_.failures.empty()) score_.cases += easy.size();
    return absl::OkStatus();
  }

  // Returns whether it answered in time.
  absl::StatusOr<bool> AskAll(absl::Span<const Case> batch, double patience) {
    for (Request request : requests_) {
      request.timeout = std::min(request.timeout, patience);
      NINEFOLD_ASSIGN_OR_RETURN(BatchResult result, Examine(runner_, solver_, batch, request));
      if (result.Hung()) return false;
      Add(std::move(result));
    }
    return true;
  }

  absl::Status Pass(const Request& request, absl::Span<const Case> cases, std::size_t batch_size) {
    bool stopped = !score_.failures.empty();
    for (std::size_t first = 0; first < cases.size() && !stopped; first += batch_size) {
      NINEFOLD_ASSIGN_OR_RETURN(BatchResult result,
                                ExaminePatiently(request, cases.subspan(first, batch_size)));
      stopped =
          !result.failures.empty() && result.failures[0].fault.kind != Fault::Kind::kWrongAnswer;
      Add(std::move(result));
    }
    return absl::OkStatus();
  }

  void Add(BatchResult result) {
    score_.answers += result.right;
    for (Failure& failure : result.failures) KeepSimplest(std::move(failure), score_.failures);
  }

  // A solver may say nothing until a batch is done, so silence alone is not yet a hang. Either one
  // puzzle hangs alone, or the batch outlasts by far the time that its puzzles take one by one.
  absl::StatusOr<BatchResult> ExaminePatiently(Request request, absl::Span<const Case> batch) {
    NINEFOLD_ASSIGN_OR_RETURN(BatchResult result, Examine(runner_, solver_, batch, request));
    if (!result.Hung() || batch.size() == 1) return result;
    Fault& hang = result.failures.front().fault;
    const Stopwatch one_by_one;
    for (std::size_t i = hang.answered; i < batch.size(); ++i) {
      NINEFOLD_ASSIGN_OR_RETURN(const BatchResult alone,
                                Examine(runner_, solver_, batch.subspan(i, 1), request));
      if (!alone.Hung()) continue;
      hang.puzzle = i;
      return result;
    }
    request.timeout += 3 * one_by_one.Seconds();
    return Examine(runner_, solver_, batch, request);
  }

  const Plan& plan_;
  const Block& block_;
  const Contender& solver_;
  Runner& runner_;
  std::vector<Request> requests_;
  PassResult score_;
};

}  // namespace

absl::StatusOr<PassResult> RunPasses(const Plan& plan, const Block& block,
                                     absl::Span<const Case> cases, const Contender& solver,
                                     Runner& runner) {
  const auto askable = [&](const Case& item) { return CanBeAsked(solver, item); };
  std::vector<Case> asked;
  if (!std::all_of(cases.begin(), cases.end(), askable)) {
    std::copy_if(cases.begin(), cases.end(), std::back_inserter(asked), askable);
    cases = asked;
  }
  if (cases.empty()) return PassResult{};
  return Passes(plan, block, solver, runner).Run(cases);
}

}  // namespace ninefold::verify
