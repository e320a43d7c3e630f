// Numbers as people read them.
#ifndef NINEFOLD_ENGINE_CORE_NUMBERS_H_
#define NINEFOLD_ENGINE_CORE_NUMBERS_H_

#include <cstdint>
#include <string>
#include <string_view>

namespace ninefold {

// "1,234,567"
inline std::string WithCommas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, 1, ',');
  return text;
}

// "1 puzzle", "1,024 puzzles"
inline std::string Counted(std::uint64_t number, std::string_view noun) {
  return WithCommas(number).append(" ").append(noun).append(number == 1 ? "" : "s");
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_NUMBERS_H_
