#include "bench/timer.h"

#include <vector>

#include "benchmark/benchmark.h"

namespace ninefold::bench {
namespace {

class TimingCollector final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs)
      timing = Timing{run.real_accumulated_time, run.cpu_accumulated_time};
  }

  absl::StatusOr<Timing> timing = absl::InternalError(
      "Google Benchmark ran nothing; unset the BENCHMARK_* environment variables");
};

}  // namespace

absl::StatusOr<Timing> TimeOnce(const std::function<void()>& work) {
  const auto body = [&](benchmark::State& state) {
    while (state.KeepRunning()) work();
  };
  benchmark::RegisterBenchmark("lap", body)
      ->Iterations(1)
      ->Repetitions(1)
      ->UseRealTime()
      ->MeasureProcessCPUTime();
  TimingCollector collector;
  benchmark::RunSpecifiedBenchmarks(&collector, "all");
  benchmark::ClearRegisteredBenchmarks();
  return collector.timing;
}

}  // namespace ninefold::bench
