#include "bench/instructions.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/core/errors.h"
#include "engine/harness/grading.h"
#include "engine/harness/runner.h"
#include "engine/process/descriptor.h"

namespace ninefold::bench {
namespace {

// Cachegrind leaves a file for each process, whose last line is "summary: INSTRUCTIONS".
double SumOfSummaries(const std::string& folder) {
  double total = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) {
      absl::string_view rest = line;
      double count = 0;
      if (absl::ConsumePrefix(&rest, "summary: ") && absl::SimpleAtod(rest, &count)) total += count;
    }
  }
  return total;
}

absl::StatusOr<Attempt> SolveUnderValgrind(Contender solver, absl::Span<const Case> cases,
                                           Request request) {
  constexpr double kSlowdown = 50;
  constexpr double kLongestStart = 60;
  NINEFOLD_ASSIGN_OR_RETURN(const std::string folder, MakeTemporaryFolder());
  const absl::Cleanup remove = [&] {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
  };
  solver.launcher = absl::StrCat(
      "valgrind --quiet --tool=cachegrind --cache-sim=no --trace-children=yes --vgdb=no "
      "--read-inline-info=no --cachegrind-out-file=",
      ShellWord(folder + "/%p"));
  // The whole process is counted, so tdoku's signature must not be called again for the solution.
  if (!solver.symbol.empty() && request.question.limit > 1) solver.claim = Claim::kCount;
  request.timeout = kSlowdown * request.timeout + kLongestStart;
  NINEFOLD_ASSIGN_OR_RETURN(Attempt attempt, Runner().Solve(solver, cases, request));
  attempt.usage.instructions = SumOfSummaries(folder);
  return attempt;
}

// An error is the reason why it has no count.
absl::StatusOr<double> InstructionsOn(absl::Span<const Case> cases, Counter counter,
                                      const Settings& settings, SolverResult& solver) {
  const Contender& contender = solver.contender;
  const Request request = {.question = QuestionFor(contender.variant, settings, cases[0]),
                           .timeout = settings.timeout,
                           .purpose = Request::Purpose::kTime};
  NINEFOLD_ASSIGN_OR_RETURN(const Attempt attempt,
                            counter == Counter::kCpu
                                ? Runner().Solve(contender, cases, request)
                                : SolveUnderValgrind(contender, cases, request));
  if (const std::optional<Fault> fault = FirstFault(cases, attempt)) {
    if (fault->kind == Fault::Kind::kWrongAnswer) solver.failure = Describe(*fault, cases);
    return absl::AbortedError(fault->detail);
  }
  if (attempt.usage.instructions == 0) return absl::AbortedError("no count was reported");
  return attempt.usage.instructions;
}

absl::StatusOr<double> PerPuzzle(absl::Span<const Case> cases, Counter counter,
                                 const Settings& settings, SolverResult& solver) {
  if (!solver.start_up_instructions) {
    NINEFOLD_ASSIGN_OR_RETURN(
        solver.start_up_instructions,
        InstructionsOn({SimplestCase(solver.contender.geometry)}, counter, settings, solver));
  }
  NINEFOLD_ASSIGN_OR_RETURN(const double all, InstructionsOn(cases, counter, settings, solver));
  return std::max(all - *solver.start_up_instructions, 1.0) / cases.size();
}

// Valgrind is about ten times slower, so this is a quarter of what the slowest solver was timed on.
std::size_t PuzzlesToCount(const Settings& settings, const CorpusResult& corpus) {
  constexpr std::size_t kFewest = 10;
  const auto earlier = settings.earlier_counted.find(corpus.checksum);
  if (earlier != settings.earlier_counted.end()) return earlier->second;
  std::size_t puzzles = 10'000;
  for (const std::size_t solver : settings.counted) {
    if (!corpus.plans.contains(solver)) continue;
    puzzles = std::min(puzzles, corpus.Throughput(solver).puzzles * settings.repetitions / 4);
  }
  return std::max(puzzles, kFewest);
}

}  // namespace

absl::Status CountInstructions(const Workload& workload, CorpusResult& corpus, Results& results) {
  const Settings& settings = results.settings;
  if (settings.counted.empty()) return absl::OkStatus();
  const Counter counter =
      settings.counter.value_or(CanCountInstructions() ? Counter::kCpu : Counter::kValgrind);
  const std::size_t size = PuzzlesToCount(settings, corpus);
  const std::vector<Case> cases = workload.Take({0, size, size, 0, settings.as_given});
  for (const std::size_t solver : settings.counted) {
    if (!corpus.plans.contains(solver)) continue;
    Details& details = corpus.details[solver];
    if (!details.timeouts.empty()) {
      details.why_not_counted = "it timed out";
      continue;
    }
    const absl::StatusOr<double> count =
        PerPuzzle(cases, counter, settings, results.solvers[solver]);
    if (absl::IsCancelled(count.status())) return count.status();
    if (count.ok()) {
      details.instructions = {*count, size, counter};
    } else {
      details.why_not_counted =
          absl::StrCat(counter == Counter::kCpu
                           ? "the CPU's counters gave no count: "
                           : "it needs Valgrind, which must be installed and cannot run AVX-512: ",
                       count.status().message());
    }
  }
  return absl::OkStatus();
}

}  // namespace ninefold::bench
