#include "engine/pipeline/jobs.h"
#include "gmock/gmock.h"
#include "tests/pipeline/libarchive.h"
#include "tests/pipeline/scratch.h"

namespace ninefold {
namespace {

constexpr std::pair<int, int> kPackings[] = {
    {ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP}, {ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_ZSTD},
    {ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_XZ},   {ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_BZIP2},
    {ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE}, {ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_GZIP}};

class ArchivesTest : public ScratchTest {
 protected:
  // Converts `bytes` to the file "out".
  absl::StatusOr<Totals> Convert(std::string_view bytes, int threads = 2) {
    Job job = ConvertJob({.files = {Put("in", bytes)}}, {PathOf("out")});
    job.threads = threads;
    return RunPipeline(job);
  }
};

TEST_F(ArchivesTest, EveryPackingIsReadWhole) {
  const std::string rows = PuzzleLines(8000);
  for (const auto& [format, filter] : kPackings) {
    const std::string packed = Packed(format, filter, {{"a", rows}});
    for (const int threads : {1, 3}) {
      EXPECT_EQ(Convert(packed, threads).status(), absl::OkStatus());
      EXPECT_TRUE(Get("out") == rows) << format << ' ' << filter;
    }
  }
}

TEST_F(ArchivesTest, MembersComeInOrderAndThoseWithoutPuzzlesAreNamed) {
  const std::string first = PuzzleLines(3000, 1);
  const std::string second = PuzzleLines(5, 2);
  const Members members = {{"z", first},
                           {"README", "Some puzzles.\n"},
                           {"a.xz", Packed(ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_XZ, {{"", second}})}};
  for (const auto& [format, filter] : absl::MakeSpan(kPackings).last(2)) {
    const absl::StatusOr<Totals> totals = Convert(Packed(format, filter, members));
    ASSERT_TRUE(totals.ok()) << totals.status();
    EXPECT_TRUE(Get("out") == first + second);
    EXPECT_THAT(totals->skipped, testing::ElementsAre(testing::HasSubstr("in:README")));
  }
}

TEST_F(ArchivesTest, NoFileThatIsCutShortPasses) {
  const std::string rows = PuzzleLines(200);
  for (const auto& [format, filter] : kPackings) {
    const std::string packed = Packed(format, filter, {{"a", rows}});
    for (std::size_t lost = 1; lost < packed.size(); lost += 1 + lost / 4) {
      EXPECT_FALSE(Convert(packed.substr(0, packed.size() - lost)).ok())
          << format << ' ' << filter << ' ' << lost;
      ASSERT_EQ(FileCount(), 1);
    }
  }
}

// Some bits, such as those of a date, mean nothing to the content.
TEST_F(ArchivesTest, AFlippedBitIsAnErrorOrChangesNothing) {
  const std::string rows = PuzzleLines(200);
  Random random(1);
  for (const auto& [format, filter] : kPackings) {
    if (filter == ARCHIVE_FILTER_ZSTD) continue;  // older libarchive writes it without a checksum
    const std::string packed = Packed(format, filter, {{"a", rows}});
    int errors = 0;
    for (int trial = 0; trial < 30; ++trial) {
      std::string damaged = packed;
      char& byte = damaged[random.Below(damaged.size())];
      byte = static_cast<char>(byte ^ 1 << random.Below(8));
      if (Convert(damaged).ok()) {
        EXPECT_TRUE(Get("out") == rows) << format << ' ' << filter << ' ' << trial;
      } else {
        ++errors;
      }
    }
    EXPECT_GT(errors, 20);
  }
}

}  // namespace
}  // namespace ninefold
