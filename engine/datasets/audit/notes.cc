#include "engine/datasets/audit/notes.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/core/geometry.h"
#include "engine/core/numbers.h"
#include "engine/datasets/audit/audit.h"

namespace ninefold {
namespace {

constexpr double kEvenShare = 1.0 / 9;

// A share that is off by half, with odds below one in a million that any of the 729 is by chance.
bool IsFarFromEven(double share, double grids) {
  const auto term = [](double p, double q) { return p == 0 ? 0 : p * std::log(p / q); };
  const double divergence = term(share, kEvenShare) + term(1 - share, 1 - kEvenShare);
  return std::abs(share - kEvenShare) >= kEvenShare / 2 && grids * divergence > std::log(2 * 729e6);
}

AuditNote OverlapNote(const AuditSummary& summary) {
  if (summary.against.empty()) {
    return {"overlap-not-checked", "no other set of puzzles was given"};
  }
  const std::string files = absl::StrJoin(summary.against, ", ");
  if (summary.against_puzzles == 0) return {"overlap-not-checked", files + " has no puzzles"};
  std::string detail =
      absl::StrCat("against ", Counted(summary.against_puzzles, "puzzle"), " of ", files);
  if (summary.against_malformed > 0) {
    absl::StrAppend(&detail, ", but not its ", Counted(summary.against_malformed, "malformed row"));
  }
  return {"overlap-checked", detail};
}

AuditNote LabelNote(const AuditSummary& summary) {
  if (summary.labelled == 0) {
    return {"labels-not-checked",
            "no label was found; --label-column or --labels says where the labels are"};
  }
  return {"labels-checked",
          absl::StrCat(summary.labelled, " of ", summary.rows, " rows have a label")};
}

void AddSharingNotes(const AuditSummary& summary, std::vector<AuditNote>& notes) {
  if (summary.shared_are_findings) {
    notes.push_back(
        {"solution-leak",
         absl::StrFormat(
             "the sets share %s where chance would give %.2f; --match puzzle allows that",
             Counted(summary.shared.classes, "solution"), summary.shared.expected)});
    return;
  }
  const auto add = [&](const char* kind, Match match, const std::string& how) {
    const std::uint64_t rows = summary.overlap[static_cast<int>(match)];
    notes.push_back({kind, absl::StrCat(rows, " of ", summary.rows, " rows ", how), rows});
  };
  if (summary.match.across != Match::kSingles) {
    add("singles-overlap", Match::kSingles, "match a puzzle there once singles are filled in");
  }
  add("solution-overlap", Match::kSolution,
      absl::StrFormat("have a solution equivalent to one there; chance would give %.2f",
                      summary.shared.expected));
}

}  // namespace

void DigitCounts::Add(const Grid& solution) {
  ++grids_;
  for (int cell = 0; cell < kCells; ++cell) ++counts_[cell][solution[cell] - 1];
}

void DigitCounts::Add(const DigitCounts& other) {
  grids_ += other.grids_;
  for (int cell = 0; cell < kCells; ++cell) {
    for (int digit = 0; digit < 9; ++digit) counts_[cell][digit] += other.counts_[cell][digit];
  }
}

std::optional<std::string> DigitCounts::DescribeSkew() const {
  if (grids_ == 0) return std::nullopt;
  const auto grids = static_cast<double>(grids_);
  int cells = 0;
  double furthest = 0;
  std::string example;
  for (int cell = 0; cell < kCells; ++cell) {
    bool far = false;
    for (int digit = 0; digit < 9; ++digit) {
      const double share = static_cast<double>(counts_[cell][digit]) / grids;
      if (!IsFarFromEven(share, grids)) continue;
      far = true;
      if (std::abs(share - kEvenShare) <= furthest) continue;
      furthest = std::abs(share - kEvenShare);
      example = absl::StrFormat("row %d, column %d holds %d in %.0f%% of them", RowOf(cell) + 1,
                                ColumnOf(cell) + 1, digit + 1, 100 * share);
    }
    cells += far ? 1 : 0;
  }
  if (cells == 0) return std::nullopt;
  return absl::StrCat("the solutions are far from uniform in ", Counted(cells, "cell"), ": ",
                      example, "; shuffle evens them out");
}

std::vector<AuditNote> NotesOf(const AuditSummary& summary) {
  std::vector<AuditNote> notes;
  if (summary.rows == 0) notes.push_back({"empty", "there was nothing to check"});
  for (const std::string& line : summary.input.Lines()) notes.push_back({"columns", line});
  if (summary.rows > 0) notes.push_back(LabelNote(summary));
  constexpr unsigned kBelowNine = (1 << 9) - 1;
  if ((summary.sides.to_ulong() & kBelowNine) != 0) {
    notes.push_back({"symmetry-ignored", kSymmetryIgnored});
  }
  if ((summary.sides.to_ulong() & ~(1UL << 9)) != 0) {
    notes.push_back({"difficulty-not-rated", "tiers and scores are only for 9x9"});
  }
  notes.push_back(OverlapNote(summary));
  if (summary.against_puzzles > 0 && summary.rows > 0) AddSharingNotes(summary, notes);
  if (auto skew = summary.solution_digits.DescribeSkew()) {
    notes.push_back({"uneven-solutions", *skew});
  }
  return notes;
}

}  // namespace ninefold
