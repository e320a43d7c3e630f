// The options with which `bench` and `verify` choose their solvers: --solver, --external,
// --plugin, --claims and --timeout.
#ifndef NINEFOLD_TOOLS_CLI_CONTENDER_FLAGS_H_
#define NINEFOLD_TOOLS_CLI_CONTENDER_FLAGS_H_

#include <string>
#include <vector>

#include "engine/external/outside_solver.h"
#include "engine/solvers/registry.h"
#include "tools/cli/command.h"

namespace ninefold {

// As given: both lists are empty if no solver was named, and a variant may be there twice.
struct Contenders {
  std::vector<const Variant*> variants;
  std::vector<OutsideSpec> outside;  // each with a name of its own; the plugins are known to load
  double timeout;
};

class ContenderFlags {
 public:
  void Declare(Options& options);

  absl::StatusOr<Contenders> Resolve() const;

 private:
  std::vector<std::string> solvers_;
  std::vector<std::string> externals_;
  std::vector<std::string> plugins_;
  std::string claims_ = "solution";
  double timeout_ = kDefaultTimeout;
};

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_CONTENDER_FLAGS_H_
