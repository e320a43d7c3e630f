// The list of variants. `solve`, `bench`, `verify` and the tests all take theirs from here.
#ifndef NINEFOLD_ENGINE_SOLVERS_REGISTRY_H_
#define NINEFOLD_ENGINE_SOLVERS_REGISTRY_H_

#include <memory>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "engine/solvers/isa.h"
#include "engine/solvers/solver.h"

namespace ninefold {

struct Variant {
  std::string_view name;
  std::string_view summary;
  std::unique_ptr<Solver> (*make)(Isa isa);
  bool vectorised = false;  // has a build for each instruction set; the others ignore theirs
  bool lesson = false;      // searches in row order, so its solution is the lexicographically first
  // Whether it has a search of its own for such grids. If not, it answers as `auto` does.
  bool (*takes)(Geometry geometry) = [](Geometry /*geometry*/) { return true; };
};

// From the lesson to the fastest.
absl::Span<const Variant> Variants();

absl::StatusOr<const Variant*> FindVariant(std::string_view name);
const Variant& ReferenceVariant();
const Variant& AutoVariant();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_REGISTRY_H_
