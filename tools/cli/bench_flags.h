// The options that say which solvers `bench` times, and how.
#ifndef NINEFOLD_TOOLS_CLI_BENCH_FLAGS_H_
#define NINEFOLD_TOOLS_CLI_BENCH_FLAGS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/baseline.h"
#include "bench/entrant.h"
#include "tools/cli/contender_flags.h"
#include "tools/cli/reporter.h"
#include "tools/cli/solver_flags.h"

namespace ninefold {

struct BenchChoice {
  bench::Settings settings;
  bench::Entrants entrants;
};

class BenchFlags {
 public:
  void Declare(Options& options);

  // A baseline's settings stand in for the defaults.
  absl::StatusOr<BenchChoice> Resolve(const std::optional<bench::Baseline>& baseline,
                                      Reporter& reporter) const;

 private:
  absl::StatusOr<bench::Settings> ResolveSettings(bench::Settings settings) const;
  absl::StatusOr<std::optional<std::size_t>> FindRival(const bench::Entrants& entrants,
                                                       bool were_chosen) const;

  ContenderFlags contenders_;
  SolverFlags solver_;
  ThreadsFlag threads_;
  std::string versus_;
  std::vector<std::string> measures_;
  std::optional<std::uint64_t> seed_, repetitions_, sample_, budget_;
  std::optional<double> seconds_;
  bool any_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_BENCH_FLAGS_H_
