#include "engine/io/roles/names.h"

#include <array>
#include <string>
#include <unordered_map>

#include "absl/strings/ascii.h"

namespace ninefold {
namespace {

std::unordered_map<std::string, Meaning> KnownNames() {
  std::unordered_map<std::string, Meaning> known;
  const auto add = [&](Meaning meaning, std::initializer_list<std::string> names) {
    for (const std::string& name : names) known[name] = known[name + "s"] = meaning;
  };
  add(Meaning::kPuzzleLike,
      {"puzzle", "quiz", "quizzes", "question", "problem", "sudoku", "grid", "board", "clues",
       "givens", "input", "unsolved", "mission", "prompt", "start", "initial_board"});
  add(Meaning::kLabelLike, {"solved", "label", "target"});
  add(Meaning::kSolution, {"solution", "answer"});
  add(Meaning::kWorking, {"draft", "reply", "replies", "response", "completion", "prediction",
                          "attempt", "reasoning", "thinking", "step", "progress", "minimized"});
  add(Meaning::kCanonical, {"canonical"});
  add(Meaning::kRules, {"visual_elements"});
  for (const char* name : {"cages", "regions", "constraints"}) known[name] = Meaning::kRules;
  known["puzzle"] = Meaning::kPuzzle;
  return known;
}

}  // namespace

Meaning MeaningOf(std::string_view name) {
  constexpr std::size_t kLongest = 15;
  static const auto& known = *new auto(KnownNames());
  if (name.size() < 4 || name.size() > kLongest) return Meaning::kNone;
  std::string lower(name);
  for (char& c : lower) c = absl::ascii_tolower(c);
  const auto found = known.find(lower);
  return found != known.end() ? found->second : Meaning::kNone;
}

}  // namespace ninefold
