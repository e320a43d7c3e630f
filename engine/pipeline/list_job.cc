#include "engine/pipeline/list_job.h"

#include <memory>
#include <utility>

#include "engine/batch/lister.h"
#include "engine/batch/sized_lister.h"
#include "engine/core/cell_text.h"
#include "engine/core/fetch_ahead.h"
#include "engine/core/stopwatch.h"

namespace ninefold {
namespace {

// Prints what the printer can hold while other chunks come first, and the rest in its own turn.
class ListWorker final : public Worker {
 public:
  ListWorker(const SolverChoice& choice, std::uint64_t limit, ListTotals& totals)
      : limit_(limit),
        of_grids_(choice),
        of_marks_(choice),
        of_any_size_(choice),
        totals_(totals) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    if (!chunk.layout().notation().IsClassic()) {
      of_any_size_.Start(chunk.views(), limit_);
    } else {
      chunk.candidates().empty() ? of_grids_.Start(chunk.puzzles(), limit_)
                                 : of_marks_.Start(chunk.candidates(), limit_);
    }
    found_.assign(chunk.size(), {});
    part_ = {};
    Continue(chunk, printers[0]);
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> printers) override {
    Continue(chunk, printers[0]);
    for (const auto& [solutions, status] : found_) {
      ++totals_.puzzles[static_cast<int>(status)];
      totals_.solutions += solutions;
      totals_.at_limit += status == Status::kMultiple && solutions == limit_ ? 1 : 0;
    }
    return absl::OkStatus();
  }

 private:
  void ContinueAnySize(const Chunk& chunk, Printer& printer) {
    for (std::optional<ListedSolution> next; printer.MakeRoom() && (next = of_any_size_.Next());) {
      const Status status =
          chunk.record(next->puzzle).malformed ? Status::kMalformed : next->verdict.status;
      found_[next->puzzle].status = status;
      found_[next->puzzle].solutions += HasSolution(status) ? 1 : 0;
      const Value solution = HasSolution(status) ? Value(next->verdict.solution) : Value();
      const Value name = StatusName(status);
      printer.Result(next->puzzle, {HasSolution(status) ? solution : name}, {solution, name});
    }
  }

  void Continue(const Chunk& chunk, Printer& printer) {
    if (!chunk.layout().notation().IsClassic()) return ContinueAnySize(chunk, printer);
    constexpr double kLongestSilence = 0.1;  // in seconds, within one puzzle's list
    for (Stopwatch silence; PrintSolutions(printer) && printer.MakeRoom();) {
      const std::optional<Listed> next =
          chunk.candidates().empty() ? of_grids_.Next() : of_marks_.Next();
      if (!next) return;
      const bool goes_on = next->puzzle == part_.puzzle;
      part_ = *next;
      if (chunk.record(part_.puzzle).malformed) part_ = {part_.puzzle, Status::kMalformed, {}};
      found_[part_.puzzle].status = part_.status;
      found_[part_.puzzle].solutions += part_.solutions.size();
      const std::string_view name = StatusName(part_.status);
      if (!HasSolution(part_.status)) printer.Result(part_.puzzle, {name}, {Value(), name});
      if (goes_on && silence.Seconds() > kLongestSilence) {
        if (!PrintSolutions(printer) || !printer.Drain()) return;
        silence = {};
      }
    }
  }

  // Returns false if the printer had no room for all those of `part_`.
  bool PrintSolutions(Printer& printer) {
    while (!part_.solutions.empty()) {
      if (!printer.MakeRoom()) return false;
      const bool lines = printer.style().format == Format::kLine;
      const absl::Span<const Grid* const> some = part_.solutions.subspan(0, lines ? 1024 : 1);
      part_.solutions.remove_prefix(some.size());
      if (!lines) {
        printer.Result(part_.puzzle, {*some[0]}, {*some[0], StatusName(part_.status)});
        continue;
      }
      char* const out = printer.text().Extend(some.size() * (kCells + 1));
      AtWidest([=]<class Width>(Width) {
        for (std::size_t i = 0; i < some.size(); ++i) {
          Fetch(*some[std::min(i + 16, some.size() - 1)]);
          char* const line = out + i * (kCells + 1);
          FetchAhead(line);
          WriteCells<Width>(*some[i], '0', line);
          line[kCells] = '\n';
        }
      });
    }
    return true;
  }

  std::uint64_t limit_;
  Lister<Grid> of_grids_;
  Lister<Candidates> of_marks_;
  SizedLister of_any_size_;
  Listed part_ = {};  // with the solutions that are still to be printed
  std::vector<SolutionCount> found_;
  ListTotals& totals_;
};

}  // namespace

Job ListJob(Input input, Output output, const SolverChoice& choice, std::uint64_t limit,
            ListTotals& totals) {
  output.style.fields = {"solution", "status"};
  Job job = AnsweringJob(std::move(input), std::move(output));
  job.make_worker = [choice, limit, &totals] {
    return std::make_unique<ListWorker>(choice, limit, totals);
  };
  return job;
}

}  // namespace ninefold
