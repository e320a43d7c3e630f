#include "engine/datasets/jobs/canon.h"

#include <memory>

#include "engine/canon/canon.h"
#include "engine/core/status.h"

namespace ninefold {
namespace {

class CanonWorker final : public Worker {
  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) {
        printers[0].Result(i, {StatusName(Status::kMalformed)}, {Value()});
      } else {
        const Grid canonical = Canonical(chunk.puzzles()[i]);
        printers[0].Result(i, {canonical}, {canonical});
      }
    }
  }
};

}  // namespace

void SetUpCanon(Job& job) {
  job.input.classic_command = "canon";
  job.input.wants_labels = false;
  job.outputs[0].style.fields = {"canonical"};
  job.make_worker = [] { return std::make_unique<CanonWorker>(); };
}

}  // namespace ninefold
