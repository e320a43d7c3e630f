#include "tools/cli/solver_flags.h"

#include "absl/strings/str_cat.h"
#include "engine/batch/parallel.h"
#include "engine/core/errors.h"

namespace ninefold {

void ThreadsFlag::Declare(Options& options) {
  options.push_back(
      {"--threads", "N", &threads_, "Threads to use; default: the cores that the process may use"});
}

absl::StatusOr<int> ThreadsFlag::Resolve() const {
  constexpr std::uint64_t kMostThreads = 1024;
  if (!threads_) return CoreCount();
  if (*threads_ < 1 || *threads_ > kMostThreads) {
    return absl::InvalidArgumentError(absl::StrCat("--threads must be from 1 to ", kMostThreads));
  }
  return static_cast<int>(*threads_);
}

void SolverFlags::Declare(Options& options) {
  std::vector<std::string> names;
  for (const Variant& variant : Variants()) names.emplace_back(variant.name);
  options.push_back({"--solver", "NAME", &solver_, "The variant to run; default: auto", names});
  DeclareIsa(options);
  options.push_back(
      {"--budget", "N", &budget_, "Give up on a puzzle after N search steps; default: none"});
}

void SolverFlags::DeclareIsa(Options& options) {
  options.push_back({"--isa",
                     "NAME",
                     &isa_,
                     "The instruction set; default: auto, the widest that this CPU runs",
                     {"auto", "avx512", "avx2", "portable"}});
}

absl::StatusOr<SolverChoice> SolverFlags::Resolve() const {
  NINEFOLD_ASSIGN_OR_RETURN(const Variant* variant, FindVariant(solver_));
  NINEFOLD_ASSIGN_OR_RETURN(const Isa isa, FindIsa(isa_));
  return SolverChoice{variant, isa, budget_};
}

}  // namespace ninefold
