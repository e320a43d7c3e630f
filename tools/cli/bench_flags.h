// The options that say which solvers `bench` times, and how.
#ifndef NINEFOLD_TOOLS_CLI_BENCH_FLAGS_H_
#define NINEFOLD_TOOLS_CLI_BENCH_FLAGS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/gate.h"
#include "bench/settings.h"
#include "tools/cli/contender_flags.h"
#include "tools/cli/reporter.h"
#include "tools/cli/solver_flags.h"

namespace ninefold {

struct BenchChoice {
  bench::Settings settings;
  std::vector<Contender> solvers;
  std::string bystander = {};    // `auto`, if it is there only for comparison
  bool old_against_new = false;  // the rival, and some other solver, were both asked for
};

// What the run is for, beyond its report.
struct BenchPurpose {
  std::optional<bench::Gate> gate;
  bool has_baseline;
  bool is_saved;
  Geometry geometry;  // of its first corpus
};

class BenchFlags {
 public:
  void Declare(Options& options);

  // `defaults` are the usual settings, or a baseline's.
  absl::StatusOr<BenchChoice> Resolve(const bench::Settings& defaults, const BenchPurpose& purpose,
                                      Reporter& reporter) const;

  // Runs the one solver for the ninefold that started this one under Valgrind.
  bool is_host() const { return host_; }
  absl::Status Host() const;

 private:
  void PrepareFor(const BenchPurpose& purpose, std::size_t outsiders, BenchChoice& choice) const;
  bool Measures(const char* what) const;
  absl::StatusOr<bench::Settings> ResolveSettings(bench::Settings settings) const;
  absl::StatusOr<std::optional<std::size_t>> FindRival(const BenchChoice& choice,
                                                       const Contenders& chosen) const;

  ContenderFlags contenders_;
  SolverFlags solver_;
  ThreadsFlag threads_;
  std::string versus_, label_;
  std::vector<std::string> measures_;
  std::optional<std::uint64_t> seed_, repetitions_, sample_, budget_;
  std::optional<double> seconds_, precision_, most_seconds_;
  bool host_ = false;
  bool any_ = false;
  bool as_given_ = false;
  bool no_reference_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_BENCH_FLAGS_H_
