#include "engine/solvers/registry.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "engine/solvers/scalar/bitmask.h"
#include "engine/solvers/scalar/dlx.h"
#include "engine/solvers/scalar/mrv.h"
#include "engine/solvers/scalar/reference.h"
#include "engine/solvers/scalar/sat.h"
#include "engine/solvers/scalar/weighted.h"
#include "engine/solvers/vector_variants.h"

namespace ninefold {
namespace {

template <std::unique_ptr<Solver> (*kMake)()>
std::unique_ptr<Solver> OnAnyIsa(Isa /*isa*/) {
  return kMake();
}

constexpr Variant kVariants[] = {
    {.name = "reference",
     .summary = "the backtracking lesson as taught; defines the right answer",
     .make = OnAnyIsa<MakeReference>,
     .lesson = true},
    {.name = "bitmask",
     .summary = "the same search, with row, column and box masks",
     .make = OnAnyIsa<MakeBitmask>,
     .lesson = true},
    {.name = "mrv",
     .summary = "masks, singles, then the cell with the fewest candidates",
     .make = OnAnyIsa<MakeMrv>},
    {.name = "weighted",
     .summary = "branches where the search has failed most; no heavy tail",
     .make = OnAnyIsa<MakeWeighted>},
    {.name = "dlx", .summary = "dancing links", .make = OnAnyIsa<MakeDlx>},
    {.name = "sat", .summary = "a plain encoding, handed to CaDiCaL", .make = OnAnyIsa<MakeSat>},
    {.name = "bands",
     .summary = "one puzzle at a time, in vector registers",
     .make = MakeBands,
     .vectorised = true,
     .takes = [](Geometry geometry) { return geometry.IsClassic(); }},
    {.name = "sliced",
     .summary = "one puzzle in each bit of a vector",
     .make = MakeSliced,
     .vectorised = true,
     .takes = SlicedTakes},
    {.name = "auto",
     .summary = "the default: sliced, handing over what it is bad at to the others",
     .make = MakeAuto,
     .vectorised = true},
};

}  // namespace

absl::Span<const Variant> Variants() { return kVariants; }

absl::StatusOr<const Variant*> FindVariant(std::string_view name) {
  std::string names;
  for (const Variant& variant : kVariants) {
    if (variant.name == name) return &variant;
    absl::StrAppend(&names, names.empty() ? "" : ", ", std::string(variant.name));
  }
  return absl::InvalidArgumentError(
      absl::StrCat("no solver is named '", std::string(name), "'; choose one of ", names));
}

const Variant& ReferenceVariant() { return **FindVariant("reference"); }
const Variant& AutoVariant() { return **FindVariant("auto"); }

}  // namespace ninefold
