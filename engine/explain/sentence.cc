#include "engine/explain/sentence.h"

#include <bit>
#include <string_view>
#include <utility>

namespace ninefold {
namespace {

constexpr std::string_view kUnitKinds[3] = {"row", "column", "box"};
constexpr std::string_view kBoxPositions[9] = {"top-left",    "top-middle",    "top-right",
                                               "middle-left", "centre",        "middle-right",
                                               "bottom-left", "bottom-middle", "bottom-right"};

class Narrator {
 public:
  Narrator(Wording wording, StringAppender& appender) : wording_(wording), appender_(appender) {}

  void Tell(const Step& step) {
    switch (step.technique) {
      case Technique::kHiddenSingle:
        In(UnitOfConstraint(step.premises[0].constraint));
        appender_ << "the only place for " << DigitOf(*step.placement) << " is ";
        Cell(CellOf(*step.placement)) << ".";
        return;
      case Technique::kNakedSingle:
        appender_ << "The only digit left for ";
        Cell(CellOf(*step.placement)) << " is " << DigitOf(*step.placement) << ".";
        return;
      case Technique::kNoDigit:
      case Technique::kNoPlace:
        appender_ << "That leaves ";
        Broken(step) << ".";
        return;
      case Technique::kPointing:
      case Technique::kClaiming:
        Locked(step);
        break;
      case Technique::kNakedPair:
      case Technique::kNakedTriple:
      case Technique::kNakedQuad:
        NakedSubset(step);
        break;
      case Technique::kHiddenPair:
      case Technique::kHiddenTriple:
      case Technique::kHiddenQuad:
        HiddenSubset(step);
        break;
      case Technique::kXWing:
      case Technique::kSwordfish:
      case Technique::kJellyfish:
        Fish(step);
        break;
      case Technique::kXyWing:
      case Technique::kXyzWing:
        Wing(step);
        break;
      case Technique::kContradiction:
        Contradiction(step);
        break;
    }
    Removals(step);
  }

 private:
  void Locked(const Step& step) {
    const Pattern pattern = PatternOf(step);
    In(std::countr_zero(pattern.units));
    appender_ << "the only places for " << LowestDigit(pattern.digits) << " are ";
    Cells(pattern.cells) << ", so it cannot go elsewhere in ";
    WriteUnit(std::countr_zero(step.covers), wording_, appender_);
  }

  void NakedSubset(const Step& step) {
    const Pattern pattern = PatternOf(step);
    In(std::countr_zero(step.covers));
    Cells(pattern.cells) << " have only ";
    Numbers(pattern.digits, " and ") << " left between them, so no other cell there can take those";
  }

  void HiddenSubset(const Step& step) {
    const Pattern pattern = PatternOf(step);
    In(std::countr_zero(pattern.units));
    appender_ << "the only places for ";
    Numbers(pattern.digits, " and ") << " are ";
    Cells(pattern.cells) << ", so those cells can take nothing else";
  }

  void Fish(const Step& step) {
    const Pattern pattern = PatternOf(step);
    const int base = std::countr_zero(pattern.units) / 9;
    const int cover = 1 - base;
    appender_ << "In " << kUnitKinds[base] << "s ";
    Numbers(pattern.units >> 9 * base, " and ") << ", the only places for ";
    appender_ << LowestDigit(pattern.digits) << " are in " << kUnitKinds[cover] << "s ";
    Numbers(step.covers >> 9 * cover, " and ") << ", so no other " << kUnitKinds[base];
    appender_ << " can have it in those " << kUnitKinds[cover] << "s";
  }

  void Wing(const Step& step) {
    const int z = DigitOf(step.eliminations[0]);
    appender_ << "The digit in ";
    Cell(CellOfConstraint(step.premises[0].constraint)) << " is ";
    Numbers(step.premises[0].choices, " or ") << ". ";
    for (const Premise& pincer : {step.premises[1], step.premises[2]}) {
      appender_ << "If it is " << LowestDigit(pincer.choices ^ DigitBit(z)) << ", then ";
      Cell(CellOfConstraint(pincer.constraint)) << " is " << z << ". ";
    }
    appender_ << "So one of those " << (step.technique == Technique::kXyWing ? "two" : "three");
    appender_ << " cells is " << z
              << ", and no cell that shares a row, column or box with each can be";
  }

  void Contradiction(const Step& step) {
    const int links = static_cast<int>(step.chain.size()) - 1;
    appender_ << "Suppose that ";
    Cell(CellOf(step.eliminations[0])) << " is " << DigitOf(step.eliminations[0]) << ". ";
    if (links == 0) {
      appender_ << "Then there is ";
    } else {
      appender_ << "After " << links << (links == 1 ? " step" : " steps") << ", there is ";
    }
    Broken(step.chain.back());
  }

  StringAppender& Broken(const Step& end) {
    const Constraint constraint = end.premises[0].constraint;
    if (IsOfCell(constraint)) {
      appender_ << "no digit for ";
      return Cell(CellOfConstraint(constraint));
    }
    appender_ << "no place for " << DigitOfConstraint(constraint) << " in ";
    WriteUnit(UnitOfConstraint(constraint), wording_, appender_);
    return appender_;
  }

  void Removals(const Step& step) {
    std::string_view joint = ". Remove ";
    for (int digit = 1; digit <= 9; ++digit) {
      Pattern::Cells cells;
      for (const Candidate candidate : step.eliminations) {
        if (DigitOf(candidate) == digit) cells.push_back(CellOf(candidate));
      }
      if (cells.empty()) continue;
      appender_ << std::exchange(joint, "; ") << digit << " from ";
      Cells(cells);
    }
    appender_ << ".";
  }

  void In(int unit) {
    appender_ << "In ";
    WriteUnit(unit, wording_, appender_);
    appender_ << ", ";
  }

  StringAppender& Cell(int cell) {
    if (wording_ == Wording::kShort) {
      return appender_ << "r" << RowOf(cell) + 1 << "c" << ColumnOf(cell) + 1;
    }
    return appender_ << "row " << RowOf(cell) + 1 << " column " << ColumnOf(cell) + 1;
  }

  StringAppender& Cells(const Pattern::Cells& cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (i > 0) appender_ << (i + 1 < cells.size() ? ", " : " and ");
      Cell(cells[i]);
    }
    return appender_;
  }

  // Bit i stands for i + 1.
  StringAppender& Numbers(unsigned set, std::string_view last_joint) {
    for (; set != 0; set &= set - 1) {
      const int left = kSizeOfSet[set] - 1;
      appender_ << LowestDigit(set) << (left > 1 ? ", " : left == 1 ? last_joint : "");
    }
    return appender_;
  }

  Wording wording_;
  StringAppender& appender_;
};

}  // namespace

void WriteSentence(const Step& step, Wording wording, StringAppender& appender) {
  Narrator(wording, appender).Tell(step);
}

void WriteUnit(int unit, Wording wording, StringAppender& appender) {
  if (wording == Wording::kWords && unit >= 18) {
    appender << "the " << kBoxPositions[unit - 18] << " box";
  } else {
    appender << kUnitKinds[unit / 9] << " " << unit % 9 + 1;
  }
}

}  // namespace ninefold
