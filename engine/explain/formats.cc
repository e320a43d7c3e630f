#include "engine/explain/formats.h"

namespace ninefold {
namespace {

void WriteLines(const std::vector<Step>& steps, int depth, Pen& pen) {
  int number = 0;
  for (const Step& step : steps) {
    for (int i = 0; i < depth; ++i) pen << "    ";
    pen << ++number << ". " << TechniqueName(step.technique) << ": ";
    WriteSentence(step, Wording::kShort, pen);
    pen << "\n";
    if (!step.chain.empty()) WriteLines(step.chain, depth + 1, pen);
  }
}

// Writes the comma before each item of a list but the first.
class Commas {
 public:
  Pen& Before(Pen& pen) {
    if (!first_) pen << ",";
    first_ = false;
    return pen;
  }

 private:
  bool first_ = true;
};

Pen& OpenCell(int cell, Pen& pen) {
  return pen << "[" << RowOf(cell) + 1 << "," << ColumnOf(cell) + 1;
}

void WriteCandidate(Candidate candidate, Pen& pen) {
  OpenCell(CellOf(candidate), pen) << "," << DigitOf(candidate) << "]";
}

void WriteUnits(UnitSet units, Pen& pen) {
  Commas commas;
  ForEachBit(units, [&](int unit) {
    WriteUnit(unit, Wording::kShort, commas.Before(pen) << "\"");
    pen << "\"";
  });
}

void WriteJson(const std::vector<Step>& steps, Wording wording, Pen& pen) {
  pen << "[";
  for (Commas list; const Step& step : steps) {
    list.Before(pen) << R"({"technique":")" << TechniqueName(step.technique) << R"(","text":")";
    WriteSentence(step, wording, pen);
    pen << R"(","placements":[)";
    if (step.placement) WriteCandidate(*step.placement, pen);
    pen << R"(],"eliminations":[)";
    for (Commas commas; const Candidate candidate : step.eliminations) {
      WriteCandidate(candidate, commas.Before(pen));
    }
    const Pattern pattern = PatternOf(step);
    pen << R"(],"cells":[)";
    for (Commas commas; const int cell : pattern.cells) OpenCell(cell, commas.Before(pen)) << "]";
    pen << R"(],"digits":[)";
    Commas commas;
    ForEachBit(pattern.digits, [&](int i) { commas.Before(pen) << i + 1; });
    pen << R"(],"units":[)";
    WriteUnits(pattern.units, pen);
    pen << R"(],"covers":[)";
    WriteUnits(step.covers, pen);
    pen << "]";
    if (!step.chain.empty()) WriteJson(step.chain, wording, pen << R"(,"chain":)");
    pen << "}";
  }
  pen << "]";
}

}  // namespace

void AppendStepLines(const std::vector<Step>& steps, std::string& out) {
  Pen pen(out);
  WriteLines(steps, 0, pen);
}

void AppendStepsJson(const std::vector<Step>& steps, Wording wording, std::string& out) {
  Pen pen(out);
  WriteJson(steps, wording, pen);
}

}  // namespace ninefold
