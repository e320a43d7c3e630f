#include "bench/saved_run.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "bench/json.h"
#include "nlohmann/json.hpp"

namespace ninefold::bench {
namespace {

using nlohmann::json;

// These three throw if the file is not as ToJson left it.
Settings SettingsOf(const json& context, const json& summary) {
  Settings settings = {.seed = context.at("seed"),
                       .repetitions = summary.at("repetitions"),
                       .seconds = summary.at("time"),
                       .sample = summary.at("sample"),
                       .any = summary.at("any"),
                       .as_given = summary.value("as_given", false),
                       .label = context.value("label", "")};
  if (!summary.at("budget").is_null()) settings.budget = summary.at("budget").get<std::uint64_t>();
  return settings;
}

SavedRun::Entry EntryOf(const json& result, const SavedRun& run) {
  const std::size_t repetitions = run.settings.repetitions;
  const json& rate = result.at("puzzles_per_second");
  const double timed = result.value("timed", repetitions * result.at("batch").get<double>());
  SavedRun::Entry entry = {result.at("corpus"),
                           result.at("checksum"),
                           result.at("solver"),
                           {rate.at("value"), rate.at("low"), rate.at("high")},
                           {},
                           {},
                           result.at("gave_up").get<double>() / timed};
  if (result.contains("guesses_per_puzzle")) {
    entry.guesses_per_puzzle = result.at("guesses_per_puzzle").get<double>();
  }
  if (result.contains("instruction_count")) {
    entry.instructions_per_puzzle = result.at("instruction_count").at("per_puzzle").get<double>();
  }
  entry.why_not_counted = result.value("why_not_counted", "it has no count of instructions");
  if (!(timed >= 1 && entry.puzzles_per_second.value > 0)) {
    throw std::range_error(entry.solver + " lacks a positive batch or rate");
  }
  if (!result.contains("speed_up") || run.stopped) return entry;
  result.at("speed_up").at("repetitions").get_to(entry.speed_ups);
  if (entry.speed_ups.size() != repetitions ||
      !std::all_of(entry.speed_ups.begin(), entry.speed_ups.end(),
                   [](double ratio) { return ratio > 0; })) {
    throw std::range_error(entry.solver + " lacks a positive speed-up for each repetition");
  }
  return entry;
}

SavedRun RunOf(const json& file) {
  const json& context = file.at("context");
  const json& summary = file.at("ninefold");
  SavedRun run = {
      SettingsOf(context, summary), context.at("isa"),  context.at("cpu"),
      context.at("compiler"),       context.at("date"), summary.value("stopped", false)};
  for (const json& solver : summary.value("solvers", json::array())) {
    if (!solver.contains("source")) continue;
    run.sources.push_back(solver.at("name").get<std::string>() + "=" +
                          solver.at("source").get<std::string>());
  }
  const json timeouts = summary.value("timeouts", json::object());
  for (const auto& [solver, each] : timeouts.items()) run.failures[solver] = each.at(0);
  for (const auto& [solver, what] : summary.at("failures").items()) run.failures[solver] = what;
  for (const json& result : summary.at("results")) {
    const SavedRun::Entry& entry = run.entries.emplace_back(EntryOf(result, run));
    run.settings.earlier_sizes[{entry.checksum, entry.solver}] = result.at("batch");
    run.settings.reference = result.contains("speed_up");
    if (!entry.instructions_per_puzzle) continue;
    const json& count = result.at("instruction_count");
    run.settings.earlier_counted[entry.checksum] = count.at("puzzles");
    run.settings.counter = count.at("counter") == "cpu" ? Counter::kCpu : Counter::kValgrind;
    if (count.at("puzzles") < 1) throw std::range_error(entry.solver + " was counted on no puzzle");
  }
  return run;
}

}  // namespace

const SavedRun::Entry* SavedRun::Find(const std::string& checksum,
                                      const std::string& solver) const {
  const auto found = std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) {
    return entry.checksum == checksum && entry.solver == solver;
  });
  return found == entries.end() ? nullptr : &*found;
}

bool SavedRun::Has(std::string Entry::*key, const std::string& value) const {
  return std::any_of(entries.begin(), entries.end(),
                     [&](const Entry& entry) { return entry.*key == value; });
}

// By way of the file, so that a run is judged just as it would be when saved.
SavedRun Summarise(const Results& results) { return RunOf(json::parse(ToJson(results))); }

absl::StatusOr<SavedRun> ReadSavedRun(const std::string& path) {
  std::ifstream stream(path);
  if (!stream) return absl::NotFoundError(absl::StrCat(path, ": ", std::strerror(errno)));
  try {
    const json file = json::parse(stream);
    const int version = file.at("ninefold").at("version");
    if (version > kFormatVersion) {
      return absl::InvalidArgumentError(
          absl::StrCat(path, ": these results have format version ", version,
                       ", which needs a newer ninefold; this one reads up to ", kFormatVersion));
    }
    return RunOf(file);
  } catch (const std::exception& error) {
    return absl::InvalidArgumentError(
        absl::StrCat(path, ": not a file from `ninefold bench --json`: ", error.what()));
  }
}

}  // namespace ninefold::bench
