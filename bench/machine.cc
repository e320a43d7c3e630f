#include "bench/machine.h"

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

std::string CpuName() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) {
      return std::string(absl::StripAsciiWhitespace(line.substr(line.find(':') + 1)));
    }
  }
  return "unknown CPU";
}

std::string UtcNow() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  char text[32];
  return {text, std::strftime(text, sizeof text, "%FT%T+00:00", gmtime_r(&now, &parts))};
}

}  // namespace

Machine ThisMachine() { return {CpuName(), CoreCount(), kCompiler, BuildCommit(), UtcNow()}; }

}  // namespace ninefold::bench
