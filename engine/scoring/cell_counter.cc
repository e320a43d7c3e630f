#include "engine/scoring/cell_counter.h"

namespace ninefold {

std::string CellCounter::CellsIn(std::string_view text) const {
  const auto is_cell = [&](std::size_t at) { return at < text.size() && CouldBeCell(text[at]); };
  std::string found;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_cell(at)) continue;
    const bool number = side() > 9 && IsGiven(text[at]) && at + 1 < text.size() &&
                        IsDigit(text[at + 1]) && !is_cell(at - 1) && !is_cell(at + 2);
    found.push_back(number ? 10 * (text[at] - '0') + text[at + 1] - '0' : DigitOf(text[at]));
    at += number ? 1 : 0;
  }
  return found;
}

std::string CellCounter::GivensIn(std::string_view text) const {
  std::string givens = CellsIn(text);
  std::erase(givens, '\0');
  return givens;
}

bool CellCounter::CountsUp(std::string_view text) const {
  int next = 1;
  for (const char digit : GivensIn(text)) {
    if (digit != next++) return false;
  }
  return next == side() || next == side() + 1;
}

}  // namespace ninefold
