#include "engine/datasets/jobs/explain.h"

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/explain/explainer.h"
#include "engine/explain/formats.h"

namespace ninefold {
namespace {

class ExplainWorker final : public Worker {
 public:
  ExplainWorker(const SolverChoice& choice, ExplainCounts& counts)
      : solver_(choice), explainer_(choice.isa, choice.budget), counts_(counts) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    found_.resize(chunk.size());
    chunk.WithPuzzles([&](auto puzzles) { solver_.Count(puzzles, 2, absl::MakeSpan(found_)); });
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      Status& status = found_[i].status;
      if (chunk.record(i).malformed) status = Status::kMalformed;
      CandidateGrid grid = chunk.record(i).pencil ? CandidateGrid(chunk.candidates()[i])
                                                  : CandidateGrid(chunk.puzzles()[i]);
      status = explainer_.Explain(status, grid, steps_);
      if (status == Status::kGaveUp && explainer_.grew_too_long()) ++too_long_;
      Print(i, status, PuzzleOf(chunk, i), grid.digits(), printers[0]);
    }
  }

  absl::Status Finish(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) override {
    for (const SolutionCount& count : found_) ++counts_.statuses[static_cast<int>(count.status)];
    counts_.too_long += std::exchange(too_long_, 0);
    return absl::OkStatus();
  }

 private:
  void Print(std::size_t i, Status status, Value puzzle, const Grid& solution, Printer& printer) {
    const Format format = printer.style().format;
    text_.clear();
    if (format == Format::kCsv || format == Format::kJsonl) {
      AppendStepsJson(steps_, Wording::kShort, text_);
      return printer.Result(i, {}, {StatusName(status), RawJson{text_}});
    }
    if (status == Status::kUnique) {
      printer.Result(i, {puzzle}, {});
      AppendStepLines(steps_, text_);
      printer.text().Append(text_);
      printer.Result(i, {solution}, {});
    } else {
      printer.Result(i, {StatusName(status)}, {});
    }
    if (format == Format::kLine) printer.text().Push('\n');
  }

  BatchSolver solver_;
  Explainer explainer_;
  ExplainCounts& counts_;
  std::uint64_t too_long_ = 0;
  std::vector<SolutionCount> found_;
  std::vector<Step> steps_;
  std::string text_;
};

}  // namespace

Job ExplainJob(Input input, Output output, const SolverChoice& choice, ExplainCounts& counts) {
  output.style.fields = {"status", "steps"};
  Job job = AnsweringJob(std::move(input), std::move(output));
  job.input.classic_command = "explain";
  job.make_worker = [choice, &counts] { return std::make_unique<ExplainWorker>(choice, counts); };
  job.longest_chunk = 16;  // the hardest puzzles take half a megabyte of JSON each
  return job;
}

}  // namespace ninefold
