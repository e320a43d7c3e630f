#include "engine/datasets/scorer.h"

#include <vector>

#include "engine/core/errors.h"
#include "engine/core/status.h"
#include "engine/datasets/grouper.h"

namespace ninefold {

class Scorer::Marker final : public Worker {
 public:
  explicit Marker(Scorer& shared)
      : total_(shared.score_),
        answers_(shared.column_, "--prediction-column"),
        grouper_(shared.score_.by) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    part_ = {};
    status_ = answers_.Start(chunk);
    if (!status_.ok()) return;
    verdicts_.resize(chunk.size());
    solver_.Solve(chunk.puzzles(), Proof::kUniqueness, absl::MakeSpan(verdicts_));
    status_ = grouper_.Start(chunk, verdicts_);
    if (!status_.ok()) return;
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) {
        ++part_.malformed;
        for (Printer& printer : printers) printer.Result(i, {}, {"malformed", {}, {}});
        continue;
      }
      const Marked marked =
          MarkAnswer(chunk.puzzles()[i], verdicts_[i], AnswerIn(answers_.Of(i), finder_));
      Count(i, marked);
      for (Printer& printer : printers) {
        printer.Result(i, {},
                       {kMarkNames[static_cast<int>(marked.mark)], std::uint64_t{marked.blanks},
                        std::uint64_t{marked.right}});
      }
    }
  }

  absl::Status Finish(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) override {
    total_.all.Add(part_.all);
    for (const auto& [group, tally] : part_.groups) total_.groups[group].Add(tally);
    total_.ambiguous += part_.ambiguous;
    total_.no_solution += part_.no_solution;
    total_.malformed += part_.malformed;
    return status_;
  }

 private:
  void Count(std::size_t i, const Marked& marked) {
    part_.all.Add(marked);
    if (verdicts_[i].status == Status::kMultiple) ++part_.ambiguous;
    if (!HasSolution(verdicts_[i].status)) ++part_.no_solution;
    if (total_.by.empty()) return;
    const std::string_view group = grouper_.Of(i);
    auto found = part_.groups.find(group);
    if (found == part_.groups.end()) found = part_.groups.emplace(group, MarksTally()).first;
    found->second.Add(marked);
  }

  Score& total_;
  Score part_;
  FieldPicker answers_;
  GridFinder finder_;
  Grouper grouper_;
  BatchSolver solver_;
  std::vector<Verdict> verdicts_;
  absl::Status status_;
};

void Scorer::SetUp(Job& job) {
  job.input.label_column = column_;  // so that it is never taken for the puzzles
  job.input.wants_labels = false;
  for (Output& output : job.outputs) output.style.fields = {"mark", "blank_cells", "right_cells"};
  job.make_worker = [this] { return std::make_unique<Marker>(*this); };
}

}  // namespace ninefold
