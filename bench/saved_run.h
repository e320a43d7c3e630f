// The part of a run that later runs are compared with.
#ifndef NINEFOLD_BENCH_SAVED_RUN_H_
#define NINEFOLD_BENCH_SAVED_RUN_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "bench/results.h"

namespace ninefold::bench {

// Of the JSON file. Fields are only ever added within a version.
inline constexpr int kFormatVersion = 1;

struct SavedRun {
  // One solver on one corpus.
  struct Entry {
    std::string corpus;
    std::string checksum;
    std::string solver;
    Estimate puzzles_per_second;
    std::vector<double> speed_ups;  // over `reference`, in each planned repetition; none without it
    std::optional<double> guesses_per_puzzle;
    double share_given_up;
    std::optional<double> instructions_per_puzzle = {};
    std::string why_not_counted = {};
  };

  const Entry* Find(const std::string& checksum, const std::string& solver) const;

  // Whether some entry has that value.
  bool Has(std::string Entry::*key, const std::string& value) const;

  Settings settings;  // those that decide which grids are timed, and the label
  std::string isa;
  std::string cpu;
  std::string compiler;
  std::string date;
  bool stopped;
  std::vector<std::string> sources = {};  // NAME=COMMAND or NAME=PATH of each outside solver
  std::map<std::string, std::string> failures = {};  // by solver; a timeout counts as one
  std::vector<Entry> entries = {};
};

SavedRun Summarise(const Results& results);

// Reads what ToJson wrote, in this release or an earlier one.
absl::StatusOr<SavedRun> ReadSavedRun(const std::string& path);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_SAVED_RUN_H_
