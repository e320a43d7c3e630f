// The options with which `bench`, `verify` and `hunt` choose their solvers: --solver, --external,
// --plugin, --claims, --pencil-marks, --count-line and --timeout.
#ifndef NINEFOLD_TOOLS_CLI_CONTENDER_FLAGS_H_
#define NINEFOLD_TOOLS_CLI_CONTENDER_FLAGS_H_

#include <string>
#include <vector>

#include "engine/harness/attempt.h"
#include "engine/harness/contender.h"
#include "tools/cli/command.h"

namespace ninefold {

// Each has a name of its own. Both lists are empty if no solver was named.
struct Contenders {
  std::vector<Contender> All() const;

  std::vector<Contender> built_in;
  std::vector<Contender> outside;  // the plugins load, and the programs have had their trial
};

class ContenderFlags {
 public:
  void Declare(Options& options);

  absl::StatusOr<Contenders> Resolve(Isa isa, Geometry geometry = {}) const;

  // The one plugin or variant that was named, without loading or trying it.
  absl::StatusOr<Contender> ResolveHosted(Isa isa) const;

  double timeout() const { return timeout_; }

 private:
  Claim ChosenClaim() const;

  std::vector<std::string> solvers_;
  std::vector<std::string> externals_;
  std::vector<std::string> plugins_;
  std::string claims_ = "solution";
  bool pencil_marks_ = false;
  bool count_line_ = false;
  double timeout_ = kDefaultTimeout;
};

// Those that have a search of their own for such grids.
std::vector<Contender> EveryVariant(Isa isa, Geometry geometry = {});

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_CONTENDER_FLAGS_H_
