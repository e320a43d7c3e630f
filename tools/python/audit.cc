// The program's audit, over rows in memory. A finding's file is "puzzles" or "against", and its
// line is the row's place.
#include "engine/datasets/audit/audit.h"

#include <algorithm>
#include <memory>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/datasets/audit/report.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"
#include "tools/python/rows.h"

namespace ninefold {
namespace {

void AddRows(const Rows& puzzles, const Rows* labels, std::size_t first, std::size_t count,
             Chunk& chunk) {
  chunk.set_first_index(first);
  puzzles.ForEach(first, count, [&](std::size_t i, const Row& row) {
    const Notation& notation = puzzles.notation();
    const std::optional<AnyGrid> puzzle = ReadGrid(row, notation);
    if (!puzzle) {
      chunk.AddMalformed({}, i,
                         row.kind == Row::kMissing
                             ? "it is missing"
                             : absl::StrCat("it is not ", notation.geometry.cells(), " cells"));
      return true;
    }
    chunk.Add(*puzzle, {}, i);
    return labels == nullptr || labels->ForEach(i, 1, [&](std::size_t /*i*/, const Row& label) {
      chunk.AddLabel(ReadLabel(label, notation));
      return true;
    });
  });
}

// A stop ends the input, so the chunks under way are finished and the next attempt goes on.
void RunOver(Job& job, const Rows& puzzles, const Rows* labels) {
  const auto layout = std::make_shared<const Layout>(
      Layout{.file = job.input.files[0], .frame = {.notation = puzzles.notation()}});
  std::size_t next = 0;
  RunInterruptibly(job.threads, [&](const driver::Control& control) -> absl::Status {
    job.source = [&](std::size_t records, Chunk& chunk) {
      chunk.Reset(layout);
      if (control.stop.stop_requested()) return;
      AddRows(puzzles, labels, next, std::min(records, puzzles.size() - next), chunk);
      next += chunk.size();
    };
    NINEFOLD_RETURN_IF_ERROR(RunPipeline(job).status());
    return next < puzzles.size() ? absl::CancelledError() : absl::OkStatus();
  });
}

// Returns the JSON report.
std::string Audit(const Rows& puzzles, const Rows* labels, const Rows* against,
                  std::optional<Match> match, int threads) {
  const auto report = MakeJsonReport();
  std::string json;
  Auditor auditor({}, match, [&](auto findings) {
    json += report->Add(findings);
    return absl::OkStatus();
  });
  Job job;
  job.threads = threads;
  if (against != nullptr) {
    job.input.files = {"against"};
    auditor.SetUpOther(job);
    RunOver(job, *against, nullptr);
  }
  job.input.files = {"puzzles"};
  auditor.SetUp(job);
  RunOver(job, puzzles, labels);
  RunInterruptibly(threads, [&](const driver::Control& control) -> absl::Status {
    NINEFOLD_ASSIGN_OR_RETURN(const auto summary, auditor.Conclude(threads, control.stop));
    json += report->End(summary);
    return absl::OkStatus();
  });
  return json;
}

}  // namespace

void DefineAudit(py::module_& module) { module.def("audit", Audit); }

}  // namespace ninefold
