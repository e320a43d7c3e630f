#include "engine/batch/parallel.h"

#include <algorithm>
#include <atomic>

#include "tbb/parallel_for.h"

namespace ninefold {
namespace {

template <class In, class Out, class Work>
void ForSlices(const SolverChoice& choice, In in, Out out, Work work) {
  ShareOut(in.size(), [&](const NextSlice& next) {
    BatchSolver solver(choice);
    for (std::size_t begin = 0, end = 0; next(begin, end);) {
      work(solver, in.subspan(begin, end - begin), out.subspan(begin, end - begin));
    }
  });
}

}  // namespace

void ShareOut(std::size_t size, const std::function<void(const NextSlice& next)>& work,
              std::size_t longest_slice) {
  if (size == 0) return;
  const std::size_t threads = std::min<std::size_t>(ThreadCount(), size);
  const std::size_t rounds = (size - 1) / (threads * longest_slice) + 1;
  const std::size_t length = (size - 1) / (threads * rounds) + 1;
  std::atomic<std::size_t> taken = 0;
  const NextSlice next = [&](std::size_t& begin, std::size_t& end) {
    begin = taken.fetch_add(length);
    end = std::min(begin + length, size);
    return begin < size;
  };
  tbb::parallel_for(std::size_t{0}, threads, [&](std::size_t /*thread*/) {
    if (taken < size) work(next);
  });
}

void SolveInParallel(const SolverChoice& choice, absl::Span<const Grid> puzzles, Proof proof,
                     absl::Span<Verdict> verdicts) {
  ForSlices(choice, puzzles, verdicts,
            [&](BatchSolver& solver, auto in, auto out) { solver.Solve(in, proof, out); });
}

void SolveInParallel(const SolverChoice& choice, absl::Span<const Candidates> puzzles, Proof proof,
                     absl::Span<Verdict> verdicts) {
  ForSlices(choice, puzzles, verdicts,
            [&](BatchSolver& solver, auto in, auto out) { solver.Solve(in, proof, out); });
}

void CountInParallel(const SolverChoice& choice, absl::Span<const Grid> puzzles,
                     std::uint64_t limit, absl::Span<SolutionCount> counts) {
  ForSlices(choice, puzzles, counts,
            [&](BatchSolver& solver, auto in, auto out) { solver.Count(in, limit, out); });
}

void CountInParallel(const SolverChoice& choice, absl::Span<const Candidates> puzzles,
                     std::uint64_t limit, absl::Span<SolutionCount> counts) {
  ForSlices(choice, puzzles, counts,
            [&](BatchSolver& solver, auto in, auto out) { solver.Count(in, limit, out); });
}

}  // namespace ninefold
