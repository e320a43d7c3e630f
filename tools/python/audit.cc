// The program's audit, over rows in memory. A finding's file is "puzzles" or "against", and its
// line is the row's place.
#include "engine/datasets/audit.h"

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "engine/batch/arena.h"
#include "engine/core/errors.h"
#include "engine/datasets/audit_report.h"
#include "engine/io/text/grid_finder.h"
#include "tbb/parallel_for.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"
#include "tools/python/rows.h"

namespace ninefold {
namespace {

// An array of cells shows a missing label as zeros.
Label LabelOf(const Row& row, GridFinder& finder) {
  if (row.kind == Row::kText) return finder.Read(row.text).AsLabel();
  if (row.kind == Row::kOther) return {Label::kBroken};
  return row.kind == Row::kGrid && *row.cells != Grid{} ? Label{Label::kGrid, *row.cells} : Label{};
}

void AddRows(const Rows& puzzles, const Rows* labels, std::size_t first, std::size_t count,
             Chunk& chunk) {
  GridFinder finder;
  chunk.set_first_index(first);
  puzzles.ForEach(first, count, [&](std::size_t i, const Row& row) {
    Grid puzzle;
    if (!ReadGrid(row, puzzle)) {
      chunk.AddMalformed({}, i, row.kind == Row::kMissing ? "it is missing" : "it is not 81 cells");
      return true;
    }
    chunk.Add(puzzle, {}, i);
    return labels == nullptr || labels->ForEach(i, 1, [&](std::size_t /*i*/, const Row& label) {
      chunk.AddLabel(LabelOf(label, finder));
      return true;
    });
  });
}

// Does what the pipeline would, a chunk for each thread at a time.
absl::Status RunOver(const Job& job, const Rows& puzzles, const Rows* labels,
                     const driver::Control& control) {
  constexpr std::size_t kChunkRows = 2048;
  const auto layout = std::make_shared<const Layout>(Layout{job.input.files[0]});
  return driver::Run(control, [&]() -> absl::Status {
    const std::size_t all = (puzzles.size() + kChunkRows - 1) / kChunkRows;
    std::vector<Chunk> chunks(std::min<std::size_t>(ThreadCount(), all));
    std::vector<std::unique_ptr<Worker>> workers(chunks.size());
    std::ranges::generate(workers, job.make_worker);
    for (std::size_t done = 0; done < all; done += chunks.size()) {
      const std::size_t count = std::min(chunks.size(), all - done);
      tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) {
        const std::size_t first = (done + i) * kChunkRows;
        chunks[i].Reset(layout);
        AddRows(puzzles, labels, first, std::min(kChunkRows, puzzles.size() - first), chunks[i]);
        workers[i]->Process(chunks[i], {});
      });
      if (control.stop.stop_requested()) break;
      for (std::size_t i = 0; i < count; ++i) {
        NINEFOLD_RETURN_IF_ERROR(workers[i]->Finish(chunks[i], {}));
      }
    }
    return absl::OkStatus();
  });
}

// Returns the JSON report.
std::string Audit(const Rows& puzzles, const Rows* labels, const Rows* against, int match,
                  int threads) {
  const std::unique_ptr<AuditReport> report = MakeJsonReport();
  std::string json;
  Auditor auditor({}, static_cast<Match>(match), [&](absl::Span<const Finding> findings) {
    json += report->Add(findings);
    return absl::OkStatus();
  });
  RunInterruptibly(threads, [&](const driver::Control& control) -> absl::Status {
    Job job;
    if (against != nullptr) {
      job.input.files = {"against"};
      auditor.SetUpOther(job);
      NINEFOLD_RETURN_IF_ERROR(RunOver(job, *against, nullptr, control));
    }
    job.input.files = {"puzzles"};
    auditor.SetUp(job);
    NINEFOLD_RETURN_IF_ERROR(RunOver(job, puzzles, labels, control));
    json += report->End(auditor.Conclude(threads));
    return absl::OkStatus();
  });
  return json;
}

}  // namespace

void DefineAudit(py::module_& module) { module.def("audit", Audit); }

}  // namespace ninefold
