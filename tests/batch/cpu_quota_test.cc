#include "engine/batch/cpu_quota.h"

#include <unistd.h>

#include <fstream>
#include <map>
#include <string>

#include "gtest/gtest.h"

namespace ninefold {
namespace {

// `files` are under sys/fs/cgroup.
std::optional<int> QuotaWith(const std::string& groups,
                             const std::map<std::string, std::string>& files) {
  const std::filesystem::path root = testing::TempDir() + "quota" + std::to_string(getpid());
  auto write = [](const std::filesystem::path& path, const std::string& text) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << text << '\n';
  };
  write(root / "proc/self/cgroup", groups);
  for (const auto& [name, text] : files) write(root / "sys/fs/cgroup" / name, text);
  const std::optional<int> quota = CpuQuota(root);
  std::filesystem::remove_all(root);
  return quota;
}

TEST(CpuQuota, RoundsUpToWholeCores) {
  EXPECT_EQ(QuotaWith("0::/", {{"cpu.max", "200000 100000"}}), 2);
  EXPECT_EQ(QuotaWith("0::/", {{"cpu.max", "250000 100000"}}), 3);
  EXPECT_EQ(QuotaWith("0::/", {{"cpu.max", "1000 100000"}}), 1);
}

TEST(CpuQuota, IsTheTightestOfTheGroupsAbove) {
  EXPECT_EQ(QuotaWith("0::/pods/a:b/task", {{"pods/cpu.max", "800000 100000"},
                                            {"pods/a:b/cpu.max", "400000 100000"},
                                            {"pods/a:b/task/cpu.max", "max 100000"},
                                            {"pods/other/cpu.max", "100000 100000"}}),
            4);
}

TEST(CpuQuota, ReadsVersion1WhereTheContainersGroupIsMountedAsTheTop) {
  EXPECT_EQ(QuotaWith("5:cpuset:/small\n4:cpu,cpuacct:/docker/1f\n0::/",
                      {{"cpu/cpu.cfs_quota_us", "150000"},
                       {"cpu/cpu.cfs_period_us", "50000"},
                       {"cpu/small/cpu.cfs_quota_us", "50000"},
                       {"cpu/small/cpu.cfs_period_us", "50000"}}),
            3);
}

TEST(CpuQuota, IsAbsentWhereNoneIsSet) {
  EXPECT_EQ(QuotaWith("0::/", {{"cpu.max", "max 100000"}}), std::nullopt);
  EXPECT_EQ(
      QuotaWith("1:cpu:/", {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}}),
      std::nullopt);
  EXPECT_EQ(CpuQuota("/no/such/folder"), std::nullopt);
}

}  // namespace
}  // namespace ninefold
