#include "engine/explain/formats.h"

namespace ninefold {
namespace {

void WriteLines(const std::vector<Step>& steps, int depth, StringAppender& appender) {
  int number = 0;
  for (const Step& step : steps) {
    for (int i = 0; i < depth; ++i) appender << "    ";
    appender << ++number << ". " << TechniqueName(step.technique) << ": ";
    WriteSentence(step, Wording::kShort, appender);
    appender << "\n";
    if (!step.chain.empty()) WriteLines(step.chain, depth + 1, appender);
  }
}

// Writes the comma before each item of a list but the first.
class Commas {
 public:
  StringAppender& Before(StringAppender& appender) {
    if (!first_) appender << ",";
    first_ = false;
    return appender;
  }

 private:
  bool first_ = true;
};

StringAppender& OpenCell(int cell, StringAppender& appender) {
  return appender << "[" << RowOf(cell) + 1 << "," << ColumnOf(cell) + 1;
}

void WriteCandidate(Candidate candidate, StringAppender& appender) {
  OpenCell(CellOf(candidate), appender) << "," << DigitOf(candidate) << "]";
}

void WriteUnits(UnitSet units, StringAppender& appender) {
  Commas commas;
  ForEachBit(units, [&](int unit) {
    WriteUnit(unit, Wording::kShort, commas.Before(appender) << "\"");
    appender << "\"";
  });
}

void WriteJson(const std::vector<Step>& steps, Wording wording, StringAppender& appender) {
  appender << "[";
  for (Commas list; const Step& step : steps) {
    list.Before(appender) << R"({"technique":")" << TechniqueName(step.technique)
                          << R"(","text":")";
    WriteSentence(step, wording, appender);
    appender << R"(","placements":[)";
    if (step.placement) WriteCandidate(*step.placement, appender);
    appender << R"(],"eliminations":[)";
    for (Commas commas; const Candidate candidate : step.eliminations) {
      WriteCandidate(candidate, commas.Before(appender));
    }
    const Pattern pattern = PatternOf(step);
    appender << R"(],"cells":[)";
    for (Commas commas; const int cell : pattern.cells) {
      OpenCell(cell, commas.Before(appender)) << "]";
    }
    appender << R"(],"digits":[)";
    Commas commas;
    ForEachBit(pattern.digits, [&](int i) { commas.Before(appender) << i + 1; });
    appender << R"(],"units":[)";
    WriteUnits(pattern.units, appender);
    appender << R"(],"covers":[)";
    WriteUnits(step.covers, appender);
    appender << "]";
    if (!step.chain.empty()) WriteJson(step.chain, wording, appender << R"(,"chain":)");
    appender << "}";
  }
  appender << "]";
}

}  // namespace

void AppendStepLines(const std::vector<Step>& steps, std::string& out) {
  StringAppender appender(out);
  WriteLines(steps, 0, appender);
}

void AppendStepsJson(const std::vector<Step>& steps, Wording wording, std::string& out) {
  StringAppender appender(out);
  WriteJson(steps, wording, appender);
}

}  // namespace ninefold
