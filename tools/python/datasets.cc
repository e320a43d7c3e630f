// The functions that compare puzzles with each other, or answers with puzzles.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/errors.h"
#include "engine/datasets/dedupe.h"
#include "engine/datasets/marking.h"
#include "engine/datasets/split.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"
#include "tools/python/rows.h"

namespace ninefold {
namespace {

absl::StatusOr<std::vector<Fingerprint>> ClassesOf(absl::Span<const Grid> puzzles, int match,
                                                   const driver::Control& control) {
  std::vector<Fingerprint> classes(puzzles.size());
  NINEFOLD_RETURN_IF_ERROR(driver::ForStretches(puzzles.size(), control, [&] {
    return [&, classifier = std::make_shared<Classifier>(static_cast<Match>(match))](
               std::size_t first, std::size_t count) {
      std::ranges::copy(classifier->Classify(puzzles.subspan(first, count)), &classes[first]);
      return true;
    };
  }));
  return classes;
}

void DedupeInto(const py::buffer& cells, const py::buffer& against, int match, int threads,
                const py::buffer& kept_out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  const auto others = ItemsOf<const Grid>(against);
  const auto kept = ItemsOf<bool>(kept_out);
  RunInterruptibly(threads, [&](const driver::Control& control) -> absl::Status {
    Deduplicator deduplicator(static_cast<Match>(match));
    NINEFOLD_ASSIGN_OR_RETURN(const auto excluded, ClassesOf(others, match, control));
    for (const Fingerprint& one : excluded) deduplicator.Exclude(one);
    NINEFOLD_ASSIGN_OR_RETURN(const auto classes, ClassesOf(puzzles, match, control));
    for (std::size_t i = 0; i < classes.size(); ++i) kept[i] = deduplicator.Keeps(classes[i]);
    return absl::OkStatus();
  });
}

// Returns the parts that are far from their share.
std::vector<std::string> SplitInto(const py::buffer& cells, const std::vector<double>& fractions,
                                   std::uint64_t seed, int match, int threads,
                                   const py::buffer& parts_out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  const auto parts = ItemsOf<std::int64_t>(parts_out);
  std::vector<std::string> warnings;
  RunInterruptibly(threads, [&](const driver::Control& control) -> absl::Status {
    NINEFOLD_ASSIGN_OR_RETURN(Splitter splitter,
                              Splitter::Make(fractions, seed, static_cast<Match>(match)));
    NINEFOLD_ASSIGN_OR_RETURN(const auto classes, ClassesOf(puzzles, match, control));
    for (std::size_t i = 0; i < classes.size(); ++i) {
      parts[i] = static_cast<std::int64_t>(splitter.Deal(classes[i]));
    }
    for (const Splitter::Imbalance& off : splitter.Imbalances()) {
      warnings.push_back("part " + std::to_string(off.part) + " " + off.detail);
    }
    return absl::OkStatus();
  });
  return warnings;
}

void ScoreInto(const py::buffer& cells, const Rows& answers, int threads, const py::buffer& out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  const auto marks = ItemsOf<Marked>(out);
  const auto mark_block = [&](std::size_t first, absl::Span<Verdict> verdicts) {
    GridFinder finder;
    answers.ForEach(first, verdicts.size(), [&](std::size_t i, const Row& row) {
      const Grid* const answer = row.kind == Row::kText ? AnswerIn(row.text, finder) : row.cells;
      marks[i] = MarkAnswer(puzzles[i], verdicts[i - first], answer);
      return true;
    });
  };
  RunInterruptibly(threads, [&](const driver::Control& control) {
    return driver::Solve(puzzles.size(), driver::CheckedCells(puzzles), Proof::kUniqueness, control,
                         mark_block);
  });
}

}  // namespace

void DefineDatasets(py::module_& module) {
  module.attr("MATCHES") = kMatchNames;
  module.attr("MARKS") = kMarkNames;
  module.def("dedupe", DedupeInto).def("split", SplitInto).def("score", ScoreInto);
}

}  // namespace ninefold
