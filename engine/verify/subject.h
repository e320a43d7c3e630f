// A solver that is being checked, and the questions that it can be asked.
#ifndef NINEFOLD_ENGINE_VERIFY_SUBJECT_H_
#define NINEFOLD_ENGINE_VERIFY_SUBJECT_H_

#include <cstdint>
#include <string>
#include <vector>

#include "engine/external/outside_solver.h"
#include "engine/solvers/registry.h"

namespace ninefold::verify {

struct Subject {
  std::string Name() const;
  bool IsProgram() const {
    return variant == nullptr && outside.kind == OutsideSpec::Kind::kProgram;
  }

  const Variant* variant = nullptr;  // null for an outside solver
  Isa isa = Isa::kPortable;
  OutsideSpec outside = {};
};

// Each variant once, or once for each instruction set if it has a build for each.
std::vector<Subject> SubjectsOf(absl::Span<const Variant* const> variants,
                                absl::Span<const Isa> isas);

struct Probe {
  // A variant is asked directly, and through what `solve` and `count` put on top of it.
  enum class Layer : std::uint8_t { kSolver, kSolve, kCount };

  Layer layer = Layer::kSolver;
  Question question = {};
};

// The first is the main one. None counts beyond `limit`, which is at least 2. `budget` is in the
// lesson's steps.
std::vector<Probe> ProbesOf(const Subject& subject, std::uint64_t limit, std::uint64_t budget);

// Such as "solve --any". Empty if the subject is only ever asked one thing.
std::string DescribeProbe(const Subject& subject, const Probe& probe);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_SUBJECT_H_
