// The options that choose a solver and its threads, shared by the commands that solve.
#ifndef NINEFOLD_TOOLS_CLI_SOLVER_FLAGS_H_
#define NINEFOLD_TOOLS_CLI_SOLVER_FLAGS_H_

#include <cstdint>
#include <optional>
#include <string>

#include "engine/batch/batch_solver.h"
#include "tools/cli/command.h"

namespace ninefold {

// --threads
class ThreadsFlag {
 public:
  void Declare(Options& options);

  // At least 1.
  absl::StatusOr<int> Resolve() const;

 private:
  std::optional<std::uint64_t> threads_;
};

// --solver, --isa and --budget. A command declares those that make sense for it.
class SolverFlags {
 public:
  void Declare(Options& options);
  void DeclareIsa(Options& options);

  absl::StatusOr<SolverChoice> Resolve() const;

 private:
  std::string solver_ = "auto";
  std::string isa_ = "auto";
  std::uint64_t budget_ = kUnlimited;
};

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_SOLVER_FLAGS_H_
