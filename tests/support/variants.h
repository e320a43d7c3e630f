// Runs a test on every variant, and on every instruction set that this machine has.
#ifndef NINEFOLD_TESTS_SUPPORT_VARIANTS_H_
#define NINEFOLD_TESTS_SUPPORT_VARIANTS_H_

#include <ostream>
#include <string>
#include <vector>

#include "engine/solvers/registry.h"

namespace ninefold {

struct VariantBuild {
  const Variant* variant;
  Isa isa;

  std::unique_ptr<Solver> Make() const { return variant->make(isa); }

  // GoogleTest names each instance of a test with this.
  friend std::ostream& operator<<(std::ostream& out, const VariantBuild& build) {
    return out << build.variant->name << '_' << IsaName(build.isa);
  }
};

inline std::vector<VariantBuild> EveryBuild() {
  std::vector<VariantBuild> builds;
  for (const Variant& variant : Variants()) {
    for (const Isa isa : SupportedIsas()) {
      if (variant.vectorised || isa == Isa::kPortable) builds.push_back({&variant, isa});
    }
  }
  return builds;
}

}  // namespace ninefold

#endif  // NINEFOLD_TESTS_SUPPORT_VARIANTS_H_
