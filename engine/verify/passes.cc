#include "engine/verify/passes.h"

#include <algorithm>

#include "engine/core/errors.h"
#include "engine/core/stopwatch.h"
#include "engine/core/transform.h"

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
    Case& item = rearranged.emplace_back(cases[i % cases.size()]);
    const Transform transform = RandomTransform(random);
    item.puzzle = transform(item.puzzle);
    item.solution = transform(item.solution);
    item.solution_is_first = item.truth.solutions <= 1;
  }
  random.Shuffle(rearranged);
  return rearranged;
}

bool Hung(const Marks& marks) {
  return !marks.failures.empty() && marks.failures.front().fault.kind == Fault::Kind::kHang;
}

class Passes {
 public:
  Passes(const Plan& plan, const Subject& subject, Examiner& examiner)
      : plan_(plan), subject_(subject), examiner_(examiner) {}

  absl::StatusOr<Score> Run(const Block& block, absl::Span<const Case> cases) {
    const std::vector<Probe> probes = ProbesOf(subject_, block.limit, plan_.budget);
    const bool short_batches = subject_.IsProgram() && block.thorough;
    const std::size_t plain_size = short_batches ? kProgramBatch : cases.size();
    NINEFOLD_RETURN_IF_ERROR(Pass(probes.front(), cases, plain_size));
    score_.cases = score_.answers;
    if (!block.thorough) return std::move(score_);

    for (const Probe& probe : absl::MakeSpan(probes).subspan(1)) {
      NINEFOLD_RETURN_IF_ERROR(Pass(probe, cases, plain_size));
    }
    Random random(~plan_.seed, block.number);
    for (std::size_t i = 0; i < probes.size(); ++i) {
      // A scalar variant has no lanes to get wrong, so its questions take turns.
      const bool scalar = subject_.variant != nullptr && !subject_.variant->vectorised;
      if (scalar && i != block.number % probes.size()) continue;
      std::size_t size = kBatchSizes[(block.number + 3 * i) % std::size(kBatchSizes)];
      if (subject_.IsProgram()) size = std::max(size, 2 * kProgramBatch);
      // Repeats are for filling lanes, which a few puzzles could not do at a fair price.
      const std::size_t total = scalar || size > 8 * cases.size() ? 0 : size;
      NINEFOLD_RETURN_IF_ERROR(Pass(probes[i], Rearrange(cases, total, random), size));
    }
    return std::move(score_);
  }

 private:
  absl::Status Pass(const Probe& probe, absl::Span<const Case> cases, std::size_t batch_size) {
    bool stopped = !score_.failures.empty();
    for (std::size_t first = 0; first < cases.size() && !stopped; first += batch_size) {
      const absl::Span<const Case> batch = cases.subspan(first, batch_size);
      NINEFOLD_ASSIGN_OR_RETURN(Marks marks, ExaminePatiently(probe, batch));
      score_.answers += marks.right;
      for (Failure& failure : marks.failures) {
        stopped |= failure.fault.kind != Fault::Kind::kWrongAnswer;
        KeepSimplest(std::move(failure), score_.failures);
      }
    }
    return absl::OkStatus();
  }

  // A solver may say nothing until a batch is done, so silence alone is not yet a hang. Either one
  // puzzle hangs alone, or the batch outlasts by far the time that its puzzles take one by one.
  absl::StatusOr<Marks> ExaminePatiently(const Probe& probe, absl::Span<const Case> batch) {
    NINEFOLD_ASSIGN_OR_RETURN(Marks marks,
                              examiner_.Examine(subject_, probe, batch, plan_.timeout));
    if (!Hung(marks) || batch.size() == 1) return marks;
    Fault& hang = marks.failures.front().fault;
    const Stopwatch one_by_one;
    for (std::size_t i = hang.answered; i < batch.size(); ++i) {
      NINEFOLD_ASSIGN_OR_RETURN(
          const Marks alone,
          examiner_.Examine(subject_, probe, batch.subspan(i, 1), plan_.timeout));
      if (!Hung(alone)) continue;
      hang.puzzle = i;
      return marks;
    }
    return examiner_.Examine(subject_, probe, batch, plan_.timeout + 3 * one_by_one.Seconds());
  }

  const Plan& plan_;
  const Subject& subject_;
  Examiner& examiner_;
  Score score_;
};

}  // namespace

absl::StatusOr<Score> RunPasses(const Plan& plan, const Block& block, absl::Span<const Case> cases,
                                const Subject& subject, Examiner& examiner) {
  const auto askable = [&](const Case& item) { return CanBeAsked(subject, item); };
  std::vector<Case> asked;
  if (!std::all_of(cases.begin(), cases.end(), askable)) {
    std::copy_if(cases.begin(), cases.end(), std::back_inserter(asked), askable);
    cases = asked;
  }
  if (cases.empty()) return Score{};
  return Passes(plan, subject, examiner).Run(block, cases);
}

}  // namespace ninefold::verify
