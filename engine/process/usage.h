// What a piece of work costs: wall time, CPU time, hardware events and memory.
#ifndef NINEFOLD_ENGINE_PROCESS_USAGE_H_
#define NINEFOLD_ENGINE_PROCESS_USAGE_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/core/stopwatch.h"
#include "engine/process/descriptor.h"

namespace ninefold {

// Of this process, and of the children that it has waited for.
double CpuSeconds();

struct Usage {
  // The wall time without the spells in which other work had the core.
  double SecondsOnCore() const { return std::min(seconds, cpu_seconds); }

  // Adds `factor` times `other`.
  void Add(const Usage& other, double factor = 1);

  double seconds = 0;
  double cpu_seconds = 0;

  // In user mode. Both are 0 where the machine has no counters, or does not let us read them.
  double instructions = 0;
  double branch_misses = 0;
};

// One of perf_event_open's events, in this thread and in what it starts from now on.
class EventCounter {
 public:
  EventCounter(std::uint32_t type, std::uint64_t event);

  // 0 if it cannot be counted.
  double Read() const;

 private:
  Descriptor descriptor_;
};

// Whether the CPU has a counter of instructions that we may read.
bool CanCountInstructions();

// Measures this process, and the children that it has waited for, from its construction.
class Meter {
 public:
  explicit Meter(bool counts_events);

  Usage Read() const;

 private:
  std::optional<EventCounter> instructions_;
  std::optional<EventCounter> branch_misses_;
  double cpu_at_start_;
  Stopwatch stopwatch_;
};

// How far this process's resident memory has risen since its construction, at the most.
class MemoryGauge {
 public:
  MemoryGauge();

  std::size_t PeakBytes() const;

 private:
  std::size_t at_start_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PROCESS_USAGE_H_
