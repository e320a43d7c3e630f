#include "engine/datasets/jobs/minimize.h"

#include <memory>
#include <utility>
#include <vector>

#include "engine/core/pencil.h"
#include "engine/generate/minimizer.h"

namespace ninefold {
namespace {

class MinimizeWorker final : public Worker {
 public:
  MinimizeWorker(const MinimizeTask& task, MinimizeTotals& totals)
      : task_(task), minimizer_(task.choice), shared_(totals) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    if (chunk.has_other_sizes()) return ProcessAnySize(chunk, printers[0]);
    const auto is_marks = [&](std::size_t i) { return task_.as_marks || chunk.record(i).pencil; };
    const auto marks_of = [&](std::size_t i) {
      return chunk.record(i).pencil ? chunk.candidates()[i] : CandidatesOf(chunk.puzzles()[i]);
    };
    // Each record is minimized as what it is. In the other span it is refuted at once.
    grids_.assign(chunk.size(), Grid{1, 1});
    marks_.assign(task_.as_marks ? chunk.size() : chunk.candidates().size(), Candidates{});
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) continue;
      if (is_marks(i)) {
        marks_[i] = marks_of(i);
      } else {
        grids_[i] = chunk.puzzles()[i];
      }
    }
    std::vector<Status> of_grids(grids_.size());
    std::vector<Status> of_marks(marks_.size());
    const MinimizeOrder order = {task_.seed, chunk.first_index()};
    minimizer_.Minimize(absl::MakeSpan(grids_), order, absl::MakeSpan(of_grids));
    minimizer_.Minimize(absl::MakeSpan(marks_), order, absl::MakeSpan(of_marks));

    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) {
        Print(i, Status::kMalformed, {}, false, printers[0]);
      } else if (is_marks(i)) {
        Print(i, of_marks[i], &marks_[i], marks_[i] == marks_of(i), printers[0]);
      } else {
        Print(i, of_grids[i], grids_[i], grids_[i] == chunk.puzzles()[i], printers[0]);
      }
    }
  }

  absl::Status Finish(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) override {
    for (std::size_t i = 0; i < own_.puzzles.size(); ++i) shared_.puzzles[i] += own_.puzzles[i];
    shared_.were_minimal += own_.were_minimal;
    own_ = {};
    return absl::OkStatus();
  }

 private:
  void ProcessAnySize(const Chunk& chunk, Printer& printer) {
    // A run of one size at a time, as each puzzle's random order goes by its number.
    for (std::size_t first = 0; first < chunk.size();) {
      std::vector<AnyGrid> grids;
      for (std::size_t i = first;
           i < chunk.size() && chunk.puzzle(i).geometry() == chunk.puzzle(first).geometry(); ++i) {
        grids.emplace_back(chunk.puzzle(i));
      }
      std::vector<Status> statuses(grids.size());
      minimizer_.Minimize(absl::MakeSpan(grids), {task_.seed, chunk.first_index() + first},
                          absl::MakeSpan(statuses));
      for (std::size_t i = 0; i < grids.size(); ++i, ++first) {
        Print(first, chunk.record(first).malformed ? Status::kMalformed : statuses[i], grids[i],
              grids[i] == chunk.puzzle(first), printer);
      }
    }
  }

  void Print(std::size_t i, Status status, Value puzzle, bool unchanged, Printer& printer) {
    ++own_.puzzles[static_cast<int>(status)];
    const std::string_view name = StatusName(status);
    if (status != Status::kUnique) return printer.Result(i, {name}, {Value(), Value(), name});
    own_.were_minimal += unchanged ? 1 : 0;
    printer.Result(i, {puzzle}, {puzzle, RawJson{unchanged ? "true" : "false"}, name});
  }

  MinimizeTask task_;
  Minimizer minimizer_;
  std::vector<Grid> grids_;
  std::vector<Candidates> marks_;
  MinimizeTotals own_;
  MinimizeTotals& shared_;
};

}  // namespace

Job MinimizeJob(Input input, Output output, const MinimizeTask& task, MinimizeTotals& totals) {
  output.style.fields = {"minimized", "was_minimal", "status"};
  Job job = AnsweringJob(std::move(input), std::move(output));
  if (task.as_marks) job.input.classic_command = "minimize --pencil-marks";
  job.make_worker = [task, &totals] { return std::make_unique<MinimizeWorker>(task, totals); };
  return job;
}

}  // namespace ninefold
