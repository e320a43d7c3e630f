#include "tests/io/random_file.h"

#include <set>

#include "absl/strings/str_split.h"
#include "tests/io/samples.h"

namespace ninefold {
namespace {

bool IsWellFormed(const absl::StatusOr<Records>& records) {
  return records.ok() && std::ranges::count(*records, "malformed") == 0;
}

// Whether the refusal names layouts that each read the whole file differently, one as it was meant.
bool TrulyFitsSeveral(const RandomFile& file, const std::string& refusal) {
  const std::vector<std::string> parts = absl::StrSplit(refusal, "--layout ");
  std::set<Records> readings;
  for (const std::string& part : absl::MakeSpan(parts).subspan(1)) {
    const auto records =
        ReadAll(file.bytes(), {.input = {.layout = part.substr(0, part.find(' '))}});
    if (!IsWellFormed(records) || !readings.insert(*records).second) return false;
  }
  return readings.size() > 1 && readings.contains(file.Records());
}

TEST(RandomFiles, AreReadExactlyOrNotAtAll) {
  const std::vector<int> seeds = SeedsToTry(3000);
  int ambiguous = 0;
  for (const int seed : seeds) {
    const RandomFile file(seed);
    const std::size_t trickle = seed % 5 == 0 ? 1 + seed % 300 : 0;
    const auto records = ReadAll(file.bytes(), {.records = 1U + seed % 7, .trickle = trickle});
    if (seed % 2 == 0 && records.ok()) {  // the fast paths
      const auto quickly = ReadAll(file.bytes(), {.input = {.wants_labels = false}});
      const auto same = [](const std::string& a, const std::string& b) {
        return a.substr(0, kCells) == b.substr(0, kCells);
      };
      EXPECT_TRUE(quickly.ok() && std::ranges::equal(*quickly, *records, same))
          << "seed " << seed << "\n"
          << file.text();
    }
    if (records.ok() && *records == file.Records()) continue;
    if (file.damaged() && !IsWellFormed(records)) continue;
    if (!records.ok() && TrulyFitsSeveral(file, MessageOf(records.status()))) {
      ++ambiguous;
      continue;
    }
    ADD_FAILURE() << "seed " << seed << (file.damaged() ? ", damaged" : "") << "\n"
                  << file.text() << "was read as\n"
                  << (records.ok() ? absl::StrJoin(*records, "\n") : MessageOf(records.status()));
  }
  RecordProperty("ambiguous", ambiguous);
  EXPECT_LT(ambiguous, std::ssize(seeds) / 100);
}

}  // namespace
}  // namespace ninefold
