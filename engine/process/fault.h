// The ways in which a solver can fail.
#ifndef NINEFOLD_ENGINE_PROCESS_FAULT_H_
#define NINEFOLD_ENGINE_PROCESS_FAULT_H_

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ninefold {

struct Fault {
  enum class Kind { kCrash, kHang, kTooFewLines, kTooManyLines, kWrongAnswer };

  Kind kind;
  std::string detail;                      // one line of printable text
  std::optional<std::size_t> puzzle = {};  // its place in the span, where that is known
  std::size_t answered = 0;                // a crash or a hang came after this many puzzles
  std::string log = {};                    // what it wrote to standard error
};

constexpr std::string_view FaultName(Fault::Kind kind) {
  constexpr std::array<std::string_view, 5> kNames = {"crash", "hang", "too few lines",
                                                      "too many lines", "wrong answer"};
  return kNames[static_cast<int>(kind)];
}

// Another program's text in quotes, escaped and cut to fit in a message.
std::string Quoted(std::string_view text);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PROCESS_FAULT_H_
