#include <iostream>
#include <string>

#include "absl/strings/str_format.h"
#include "engine/solvers/registry.h"
#include "tools/cli/command.h"

namespace ninefold {
namespace {

class SolversCommand final : public Command {
 public:
  void Declare(Options& /*options*/) override {}

  absl::StatusOr<Outcome> Run() override {
    for (const Variant& variant : Variants()) {
      std::cout << absl::StrFormat("%-10s %s\n", std::string(variant.name),
                                   std::string(variant.summary));
    }
    std::cout << "\ninstruction sets:";
    for (const Isa isa : SupportedIsas()) std::cout << ' ' << IsaName(isa);
    std::cout << '\n';
    return Outcome::kPassed;
  }
};

const Registration<SolversCommand> kSolversCommand(
    "solvers", "List the variants, and the instruction sets that this CPU runs");

}  // namespace
}  // namespace ninefold
