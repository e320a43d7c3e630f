// Marks a model's answers.
#include <string>
#include <utility>
#include <vector>

#include "engine/scoring/answer_reader.h"
#include "engine/scoring/marking.h"
#include "engine/scoring/replies.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"
#include "tools/python/rows.h"

namespace ninefold {
namespace {

void ScoreInto(const py::buffer& cells, const Rows& answers, const std::string& tag, int threads,
               const py::buffer& out) {
  RaiseIfError(CheckAnswerTag(tag));
  const GridSpan puzzles = GridsOf(cells, answers.notation());
  const auto marks = ItemsOf<Marked>(out);
  RunInterruptibly(threads, [&](const driver::Control& control) {
    const auto mark_block = [&](std::size_t first, absl::Span<const AnyVerdict> verdicts) {
      AnswerReader reader(tag);
      answers.ForEach(first, verdicts.size(), [&](std::size_t i, const Row& row) {
        std::optional<GridView> answer;
        if (row.kind == Row::kText) {
          answer = reader.AnswerIn(row.text, puzzles[i], answers.notation());
        }
        if (row.kind == Row::kGrid && !IsEcho(row.cells, puzzles[i])) answer = row.cells;
        marks[i] = MarkAnswer(puzzles[i], verdicts[i - first], answer);
        return !control.stop.stop_requested();
      });
    };
    return driver::Solve(puzzles, Proof::kUniqueness, control, mark_block);
  });
}

std::pair<std::vector<std::string>, bool> TextsInJson(std::string_view json, bool of_user,
                                                      const Notation& notation) {
  Replies replies = RepliesInJson(json, of_user ? Speaker::kUser : Speaker::kAssistant, notation);
  return {std::move(replies.texts), replies.listed};
}

}  // namespace

void DefineScoring(py::module_& module) {
  module.attr("MARKS") = kMarkNames;
  module.def("score", ScoreInto).def("texts_in_json", TextsInJson);
}

}  // namespace ninefold
