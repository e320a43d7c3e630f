#include "engine/solvers/isa.h"

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"

namespace ninefold {

std::string_view IsaName(Isa isa) {
  constexpr std::string_view kNames[] = {"avx512", "avx2", "portable"};
  return kNames[static_cast<int>(isa)];
}

std::vector<Isa> SupportedIsas() {
  std::vector<Isa> isas;
#ifdef __x86_64__
  // These lists match the compiler flags in CMakeLists.txt.
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512f") &&
                      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512vl");
  if (avx512) isas.push_back(Isa::kAvx512);
  if (avx2) isas.push_back(Isa::kAvx2);
#endif
  isas.push_back(Isa::kPortable);
  return isas;
}

Isa BestIsa() { return SupportedIsas().front(); }

absl::StatusOr<Isa> FindIsa(std::string_view name) {
  if (name == "auto") return BestIsa();
  for (const Isa isa : {Isa::kAvx512, Isa::kAvx2, Isa::kPortable}) {
    if (name != IsaName(isa)) continue;
    const std::vector<Isa> supported = SupportedIsas();
    if (std::ranges::find(supported, isa) != supported.end()) return isa;
    return absl::InvalidArgumentError(absl::StrCat("this CPU does not run ", std::string(name)));
  }
  return absl::InvalidArgumentError(absl::StrCat("no instruction set is named '", std::string(name),
                                                 "'; choose auto, avx512, avx2 or portable"));
}

}  // namespace ninefold
