// What a solver is asked, and what comes of it.
#ifndef NINEFOLD_ENGINE_HARNESS_ATTEMPT_H_
#define NINEFOLD_ENGINE_HARNESS_ATTEMPT_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/harness/reply.h"
#include "engine/process/fault.h"
#include "engine/process/usage.h"
#include "engine/solvers/solver.h"

namespace ninefold {

inline constexpr double kDefaultTimeout = 10;

// A variant is asked directly, or through what `solve` or `count` puts on top of it.
enum class Layer : std::uint8_t { kSolver, kSolve, kCount };

struct Request {
  std::size_t CallSize(std::size_t puzzles) const { return call_size == 0 ? puzzles : call_size; }

  // A plugin gets only the limit. A program's command line settles its own.
  Question question = {};
  Layer layer = Layer::kSolver;

  std::size_t call_size = 0;         // puzzles in each call, or run of a program; 0 for all
  int threads = 1;                   // only for a variant that runs in this process
  double timeout = kDefaultTimeout;  // seconds without a new answer, after which it has hung

  bool by_cpu_time = false;  // a call's seconds leave out the time in which it had no core

  enum class Purpose : std::uint8_t {
    kAnswers,
    kTime,    // hardware events are counted, and a variant gets a new solver object
    kMemory,  // the peak is measured, at the expense of the time's accuracy
  };
  Purpose purpose = Purpose::kAnswers;
};

// One call of a solver, or one run of a program from its start to its exit.
struct Call {
  double seconds = 0;
  std::uint64_t guesses = 0;  // 0 if it does not say
};

struct Mistake {
  std::size_t puzzle;  // its place in the span
  std::string_view objection;
};

struct Grades {
  std::uint64_t right = 0;
  std::uint64_t gave_up = 0;  // within its budget, which is neither right nor wrong
  std::vector<Mistake> mistakes = {};
};

struct Attempt {
  std::uint64_t Guesses() const {
    std::uint64_t guesses = 0;
    for (const Call& call : calls) guesses += call.guesses;
    return guesses;
  }

  // What it said about one puzzle, for a message.
  std::string Said(std::size_t i) const {
    return lines.empty() ? Describe(replies[i]) : Quoted(lines[i]);
  }

  // A crash, a hang or a wrong number of lines. If set, the rest means nothing.
  std::optional<Fault> fault;

  std::vector<Reply> replies;      // one for each puzzle
  std::vector<std::string> lines;  // what a program printed for each
  Grades grades;

  std::vector<Call> calls;
  Usage usage;  // of all the calls
  std::size_t peak_bytes = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_ATTEMPT_H_
