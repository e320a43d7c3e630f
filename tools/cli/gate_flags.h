// The options with which `bench` fails on a slowdown: --baseline, --threshold, --gate and --strict.
#ifndef NINEFOLD_TOOLS_CLI_GATE_FLAGS_H_
#define NINEFOLD_TOOLS_CLI_GATE_FLAGS_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/gate.h"
#include "tools/cli/command.h"

namespace ninefold {

class GateFlags {
 public:
  void Declare(Options& options);

  const std::string& baseline() const { return baseline_; }
  bool strict() const { return strict_; }

  // Nothing if none of the options was given.
  std::optional<bench::Gate> Resolve() const;

  Outcome OutcomeOf(bench::Judgement judgement) const;

 private:
  std::string baseline_;
  std::optional<double> threshold_;
  std::vector<std::string> metrics_;
  bool strict_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_GATE_FLAGS_H_
