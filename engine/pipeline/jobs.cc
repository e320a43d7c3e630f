#include "engine/pipeline/jobs.h"

#include <string>
#include <utility>

#include "engine/core/cell_text.h"
#include "engine/core/fetch_ahead.h"

namespace ninefold {
namespace {

// Counts statuses on its own, and adds them to the job's when its chunk's turn comes.
class TallyingWorker : public Worker {
 public:
  explicit TallyingWorker(StatusCounts& counts) : shared_(counts) {}

  absl::Status Finish(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) final {
    for (std::size_t i = 0; i < own_.size(); ++i) shared_[i] += std::exchange(own_[i], 0);
    return absl::OkStatus();
  }

 protected:
  void Tally(Status status, std::uint64_t count = 1) { own_[static_cast<int>(status)] += count; }

 private:
  StatusCounts& shared_;
  StatusCounts own_ = {};
};

class SolveWorker final : public TallyingWorker {
 public:
  SolveWorker(const SolveTask& task, StatusCounts& counts)
      : TallyingWorker(counts), task_(task), solver_(task.choice) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    Printer& printer = printers[0];
    if (chunk.has_other_sizes()) {
      const absl::Span<const AnyVerdict> verdicts = solver_.Solve(chunk.views(), task_.proof);
      for (std::size_t i = 0; i < chunk.size(); ++i) {
        Print(i, chunk.record(i).malformed ? AnyVerdict{{}, Status::kMalformed} : verdicts[i],
              printer);
      }
      return;
    }
    const bool lines = printer.style().format == Format::kLine && !task_.only &&
                       chunk.layout().notation().has_usual_symbols();
    const auto take = [&](std::size_t first, absl::Span<Verdict> block) {
      for (std::size_t i = 0; !chunk.faults().empty() && i < block.size(); ++i) {
        if (chunk.record(first + i).malformed) block[i].status = Status::kMalformed;
      }
      for (std::size_t i = 0; i < block.size(); ++i) {
        if (lines) i += PrintSolutions(block.subspan(i), printer.text());
        if (i < block.size()) Print(first + i, {block[i].solution, block[i].status}, printer);
      }
    };
    chunk.WithPuzzles([&](auto puzzles) { solver_.SolveInBlocks(puzzles, task_.proof, take); });
  }

 private:
  // Prints the verdicts up to the first that has no solution, and says how many.
  std::size_t PrintSolutions(absl::Span<const Verdict> verdicts, Text& text) {
    static constexpr std::string_view kMultiple = " multiple\n";
    char* const out = text.Room(verdicts.size() * (kCells + kMultiple.size()));
    const auto [count, end] = AtWidest([=]<class Width>(Width) {
      std::size_t i = 0;
      char* at = out;
      for (; i < verdicts.size() && HasSolution(verdicts[i].status); ++i) {
        FetchAhead(at);
        WriteCells<Width>(verdicts[i].solution, '0', at);
        at += kCells;
        if (verdicts[i].status == Status::kMultiple) {
          at = std::ranges::copy(kMultiple, at).out;
        } else {
          *at++ = '\n';
        }
      }
      return std::pair(i, at);
    });
    text.Resize(end - text.data());
    const std::size_t multiple = (end - out - count * (kCells + 1)) / (kMultiple.size() - 1);
    Tally(Status::kMultiple, multiple);
    Tally(task_.proof == Proof::kNone ? Status::kSolved : Status::kUnique, count - multiple);
    return count;
  }

  void Print(std::size_t i, const AnyVerdict& verdict, Printer& printer) {
    const auto& [grid, status] = verdict;
    Tally(status);
    const Value solution = HasSolution(status) ? Value(grid) : Value();
    const std::string_view name = StatusName(status);
    if (!task_.only) {
      const bool plain = status == Status::kUnique || status == Status::kSolved;
      printer.Result(i, {solution, plain ? Value() : Value(name)}, {solution, name});
    } else if (task_.only->test(static_cast<int>(status))) {
      status == Status::kMalformed ? printer.MalformedRow(i, {solution, name})
                                   : printer.Row(i, {solution, name});
    }
  }

  SolveTask task_;
  BatchSolver solver_;
};

class CountWorker final : public TallyingWorker {
 public:
  CountWorker(const SolverChoice& choice, std::uint64_t limit, StatusCounts& counts)
      : TallyingWorker(counts),
        solver_(choice),
        limit_(limit),
        at_limit_(std::to_string(limit) + "+") {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    counts_.Resize(chunk.size());
    const auto count = [&](auto puzzles) { solver_.Count(puzzles, limit_, counts_.span()); };
    chunk.has_other_sizes() ? count(chunk.views()) : chunk.WithPuzzles(count);
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      const std::uint64_t solutions = counts_[i].solutions;
      const Status status = chunk.record(i).malformed ? Status::kMalformed : counts_[i].status;
      Tally(status);
      if (!HasSolution(status) && status != Status::kUnsolvable) {
        printers[0].Result(i, {StatusName(status)}, {Value(), StatusName(status)});
      } else if (solutions == limit_) {
        printers[0].Result(i, {at_limit_}, {solutions, "at-limit"});
      } else {
        printers[0].Result(i, {solutions}, {solutions, "exact"});
      }
    }
  }

 private:
  BatchSolver solver_;
  std::uint64_t limit_;
  std::string at_limit_;
  Buffer<SolutionCount> counts_;
};

class ConvertWorker final : public Worker {
 public:
  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      const bool malformed = chunk.record(i).malformed;
      printers[0].Result(i, {malformed ? Value("malformed") : PuzzleOf(chunk, i)}, {});
    }
  }
};

}  // namespace

Job AnsweringJob(Input input, Output output) {
  const Format format = output.style.format;
  input.wants_labels = format == Format::kCsv || format == Format::kJsonl;
  input.takes_pencil_marks = true;
  Job job;
  job.input = std::move(input);
  job.outputs = {std::move(output)};
  return job;
}

Job SolveJob(Input input, Output output, const SolveTask& task, StatusCounts& counts) {
  output.style.fields = {"solution", "status"};
  output.style.keeps_rows = task.only.has_value();
  Job job = AnsweringJob(std::move(input), std::move(output));
  job.make_worker = [task, &counts] { return std::make_unique<SolveWorker>(task, counts); };
  if (task.only && task.only->test(static_cast<int>(Status::kGaveUp))) {
    job.gave_up = [] { return false; };  // their rows are kept
  }
  return job;
}

Job CountJob(Input input, Output output, const SolverChoice& choice, std::uint64_t limit,
             StatusCounts& counts) {
  output.style.fields = {"count", "status"};
  Job job = AnsweringJob(std::move(input), std::move(output));
  job.make_worker = [choice, limit, &counts] {
    return std::make_unique<CountWorker>(choice, limit, counts);
  };
  return job;
}

Job ConvertJob(Input input, Output output) {
  output.prints_puzzles = true;
  Job job = AnsweringJob(std::move(input), std::move(output));
  job.make_worker = [] { return std::make_unique<ConvertWorker>(); };
  return job;
}

}  // namespace ninefold
