#include "engine/process/usage.h"

#include <linux/perf_event.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <string>

namespace ninefold {
namespace {

std::size_t StatusBytes(const char* field) {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != field;) continue;
  std::size_t kibibytes = 0;
  status >> kibibytes;
  return 1024 * kibibytes;
}

}  // namespace

double CpuSeconds() {
  timespec own = {};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own);
  rusage children = {};
  getrusage(RUSAGE_CHILDREN, &children);
  return own.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec + 1e-9 * own.tv_nsec +
         1e-6 * (children.ru_utime.tv_usec + children.ru_stime.tv_usec);
}

void Usage::Add(const Usage& other, double factor) {
  seconds += factor * other.seconds;
  cpu_seconds += factor * other.cpu_seconds;
  instructions += factor * other.instructions;
  branch_misses += factor * other.branch_misses;
}

EventCounter::EventCounter(std::uint32_t type, std::uint64_t event) {
  perf_event_attr attributes = {};
  attributes.type = type;
  attributes.size = sizeof attributes;
  attributes.config = event;
  attributes.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
  attributes.inherit = attributes.exclude_kernel = attributes.exclude_hv = 1;
  descriptor_ =
      Descriptor(syscall(SYS_perf_event_open, &attributes, 0, -1, -1, PERF_FLAG_FD_CLOEXEC));
}

// A counter that had to be shared ran for only a part of the time.
double EventCounter::Read() const {
  struct {
    std::uint64_t count, time_enabled, time_running;
  } reading = {};
  if (read(descriptor_.get(), &reading, sizeof reading) <= 0 || reading.time_running == 0) return 0;
  return static_cast<double>(reading.count) * reading.time_enabled / reading.time_running;
}

Meter::Meter(bool counts_events) {
  if (counts_events) {
    instructions_.emplace(PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS);
    branch_misses_.emplace(PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_MISSES);
  }
  cpu_at_start_ = CpuSeconds();
  stopwatch_ = {};
}

Usage Meter::Read() const {
  return {stopwatch_.Seconds(), CpuSeconds() - cpu_at_start_,
          instructions_ ? instructions_->Read() : 0, branch_misses_ ? branch_misses_->Read() : 0};
}

bool CanCountInstructions() { return Meter(/*counts_events=*/true).Read().instructions > 0; }

MemoryGauge::MemoryGauge() {
  malloc_trim(0);  // or free memory that is still resident would be used again unseen
  std::ofstream("/proc/self/clear_refs") << "5";  // resets the high-water mark
  at_start_ = StatusBytes("VmHWM:");
}

std::size_t MemoryGauge::PeakBytes() const {
  return std::max(StatusBytes("VmHWM:"), at_start_) - at_start_;
}

}  // namespace ninefold
