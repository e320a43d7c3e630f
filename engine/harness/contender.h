// A solver that `bench`, `verify` or `hunt` puts to the test: one of ours, or somebody else's.
#ifndef NINEFOLD_ENGINE_HARNESS_CONTENDER_H_
#define NINEFOLD_ENGINE_HARNESS_CONTENDER_H_

#include <string>
#include <vector>

#include "engine/harness/output_shape.h"
#include "engine/harness/reply.h"
#include "engine/solvers/registry.h"

namespace ninefold {

struct Contender {
  enum class Kind {
    kVariant,
    kProgram,  // a shell command that reads a puzzle a line and writes an answer a line
    kPlugin,   // a shared library
  };

  bool IsProgram() const { return kind == Kind::kProgram; }

  Kind kind;
  std::string name;
  Claim claim = Claim::kSolution;

  std::string target = {};  // the command, or the library's path
  std::string symbol = {};  // a function with tdoku's signature; empty for ninefold/plugin.h

  bool takes_pencil_marks = false;

  const Variant* variant = nullptr;
  Isa isa = Isa::kPortable;
  Geometry geometry = {};  // of the grids on which it is loaded, tried and started

  // Only for a program.
  bool count_line = false;  // its input starts with the number of puzzles
  OutputShape shape = {};
  std::string trial_note = {};  // a sentence on what the trial showed, if that was anything special

  // The start of a shell command, such as "valgrind", under which the solver's process runs.
  std::string launcher = {};
};

Contender ContenderOf(const Variant& variant, Isa isa, Geometry geometry = {});

// Fails, and says what to do, if one of them does not take pencil marks.
absl::Status CheckAllTakePencilMarks(absl::Span<const Contender> contenders);

// The command, or FILE.so[:SYMBOL]. Empty for a variant.
std::string SourceOf(const Contender& contender);

// The options that choose it.
std::vector<std::string> ArgumentsOf(const Contender& contender);

// The running executable, as a word of a shell command.
std::string ThisProgram();

// `text` as one word of a shell command.
std::string ShellWord(const std::string& text);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_CONTENDER_H_
