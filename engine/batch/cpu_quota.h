// A container is usually limited by a share of CPU time, and still sees every core of its host.
// oneTBB 2021.8 counts only those cores.
#ifndef NINEFOLD_ENGINE_BATCH_CPU_QUOTA_H_
#define NINEFOLD_ENGINE_BATCH_CPU_QUOTA_H_

#include <filesystem>
#include <optional>

namespace ninefold {

// The tightest quota on this process's control group and those above it, in cores, rounded up.
// `root` holds proc/ and sys/.
std::optional<int> CpuQuota(const std::filesystem::path& root = "/");

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_CPU_QUOTA_H_
