// The instruction sets that the vector kernels are built for, and which of them this CPU runs.
#ifndef NINEFOLD_ENGINE_SOLVERS_ISA_H_
#define NINEFOLD_ENGINE_SOLVERS_ISA_H_

#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace ninefold {

enum class Isa { kAvx512, kAvx2, kPortable };

std::string_view IsaName(Isa isa);

// The widest first. Always ends with kPortable.
std::vector<Isa> SupportedIsas();
Isa BestIsa();

// A name, or "auto" for the best. One that this CPU lacks is an error.
absl::StatusOr<Isa> FindIsa(std::string_view name);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_ISA_H_
