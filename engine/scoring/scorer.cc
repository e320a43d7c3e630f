#include "engine/scoring/scorer.h"

#include <vector>

#include "engine/core/errors.h"
#include "engine/core/status.h"
#include "engine/datasets/sampling/grouper.h"
#include "engine/scoring/answer_reader.h"
#include "engine/scoring/reply_picker.h"

namespace ninefold {

class Scorer::Marker final : public Worker {
 public:
  explicit Marker(Scorer& shared)
      : total_(shared.score_),
        replies_(shared.request_.fields),
        reader_(shared.request_.answer_tag),
        grouper_(shared.score_.by) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    part_ = {};
    status_ = replies_.Start(chunk);
    if (!status_.ok()) return;
    verdicts_ = solver_.Solve(chunk.views(), Proof::kUniqueness);
    status_ = grouper_.Start(chunk, verdicts_);
    if (!status_.ok()) return;
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) {
        ++part_.malformed;
        for (Printer& printer : printers) printer.Result(i, {}, {"malformed", {}, {}, {}});
        continue;
      }
      for (const std::string_view reply : replies_.Of(i)) MarkReply(chunk, i, reply, printers);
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
  void MarkReply(const Chunk& chunk, std::size_t i, std::string_view reply,
                 absl::Span<Printer> printers) {
    const GridView puzzle = chunk.puzzle(i);
    const std::optional<GridView> answer =
        reader_.AnswerIn(reply, puzzle, chunk.layout().notation());
    const Marked marked = MarkAnswer(puzzle, verdicts_[i], answer);
    for (Printer& printer : printers) {
      printer.Result(i, {},
                     {kMarkNames[static_cast<int>(marked.mark)], std::uint64_t{marked.blanks},
                      std::uint64_t{marked.right}, answer ? Value(*answer) : Value()});
    }
    part_.all.Add(puzzle, marked);
    if (verdicts_[i].status == Status::kMultiple) ++part_.ambiguous;
    if (!HasSolution(verdicts_[i].status)) ++part_.no_solution;
    if (total_.by.empty()) return;
    const std::string_view group = grouper_.Of(i);
    auto found = part_.groups.find(group);
    if (found == part_.groups.end()) found = part_.groups.emplace(group, MarksTally()).first;
    found->second.Add(puzzle, marked);
  }

  ScoreTotals& total_;
  ScoreTotals part_;
  ReplyPicker replies_;
  AnswerReader reader_;
  Grouper grouper_;
  BatchSolver solver_;
  absl::Span<const AnyVerdict> verdicts_;
  absl::Status status_;
};

void Scorer::SetUp(Job& job) {
  job.input.replies = request_.fields;
  job.input.wants_fields = true;
  for (Output& output : job.outputs) {
    output.style.fields = {"mark", "blank_cells", "right_cells", "answer_read"};
  }
  job.make_worker = [this] { return std::make_unique<Marker>(*this); };
}

}  // namespace ninefold
