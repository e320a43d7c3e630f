#include "bench/machine.h"

#include <cstdlib>
#include <ctime>
#include <fstream>

#include "absl/strings/ascii.h"
#include "engine/batch/parallel.h"

namespace ninefold::bench {
namespace {

#ifdef __clang__
constexpr char kCompiler[] = "clang " __clang_version__;
#else
constexpr char kCompiler[] = "gcc " __VERSION__;
#endif

std::string CpuInfo(const char* field, const char* otherwise) {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with(field)) {
      return std::string(absl::StripAsciiWhitespace(line.substr(line.find(':') + 1)));
    }
  }
  return otherwise;
}

bool ScalesFrequency() {
  std::string governor;
  std::ifstream("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor") >> governor;
  return !governor.empty() && governor != "performance";
}

std::string UtcNow() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  char text[32];
  return {text, std::strftime(text, sizeof text, "%FT%T+00:00", gmtime_r(&now, &parts))};
}

}  // namespace

Machine ThisMachine() {
  std::vector<double> load(3);
  getloadavg(load.data(), load.size());
  return {CpuInfo("model name", "unknown CPU"),
          CoreCount(),
          std::atoi(CpuInfo("cpu MHz", "0").c_str()),
          ScalesFrequency(),
          load,
          kCompiler,
          BuildCommit(),
          UtcNow()};
}

}  // namespace ninefold::bench
