#include "engine/generate/restoring.h"

#include <algorithm>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

// Whether the marks allow the solution in every cell but one.
bool AllowsElsewhere(const Candidates& marks, const Grid& solution, int exception) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (cell != exception && (marks[cell] & DigitBit(solution[cell])) == 0) return false;
  }
  return true;
}

}  // namespace

Restoring::Restoring(const Candidates& marks, Random* random) : marks_(marks) {
  for (std::uint8_t cell = 0; cell < kCells; ++cell) {
    for (std::uint8_t digit = 1; digit <= 9; ++digit) {
      if ((marks[cell] & DigitBit(digit)) == 0) undecided_.push_back({cell, digit});
    }
  }
  if (random != nullptr) random->Shuffle(undecided_);
  std::reverse(undecided_.begin(), undecided_.end());
}

std::size_t Restoring::Ask(std::size_t most, std::vector<Candidates>& questions) const {
  Candidates assumed = marks_;
  std::size_t asked = 0;
  for (auto next = undecided_.rbegin(); next != undecided_.rend() && asked < most; ++next) {
    if (!next->safe) {
      questions.emplace_back(assumed)[next->cell] = DigitBit(next->digit);
      ++asked;
    }
    assumed[next->cell] |= DigitBit(next->digit);
  }
  return asked;
}

void Restoring::Hear(absl::Span<const Answer> answers) {
  Candidates certain = marks_;
  for (std::size_t i = undecided_.size(); !answers.empty();) {
    Absent& absent = undecided_[--i];
    if (!absent.safe) {
      const Answer& answer = answers.front();
      answers.remove_prefix(1);
      absent.safe = answer.solutions == 0;
      if (!absent.safe && AllowsElsewhere(certain, answer.solution, absent.cell)) {
        undecided_.erase(undecided_.begin() + i);
        continue;
      }
    }
    if (absent.safe) certain[absent.cell] |= DigitBit(absent.digit);
  }
  for (; !undecided_.empty() && undecided_.back().safe; undecided_.pop_back()) {
    marks_[undecided_.back().cell] |= DigitBit(undecided_.back().digit);
  }
}

}  // namespace ninefold
