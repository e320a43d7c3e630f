// "context" and "benchmarks" are as Google Benchmark writes them, with a puzzle for an iteration.
// "ninefold" holds the settings, the estimates and the failures.
#include "bench/json.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "benchmark/benchmark.h"
#include "nlohmann/json.hpp"

namespace ninefold::bench {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormatVersion = 1;

Json ContextJson(const Results& results) {
  const benchmark::CPUInfo& cpu = benchmark::CPUInfo::Get();
  Json context = {{"date", results.machine.date},
                  {"executable", "ninefold bench"},
                  {"num_cpus", results.machine.cores},
                  {"mhz_per_cpu", static_cast<int>(cpu.cycles_per_second / 1e6)},
                  {"cpu_scaling_enabled", cpu.scaling == benchmark::CPUInfo::ENABLED},
                  {"load_avg", cpu.load_avg},
                  {"cpu", results.machine.cpu},
                  {"isa", IsaName(results.settings.isa)},
                  {"compiler", results.machine.compiler},
                  {"commit", results.machine.commit},
                  {"seed", results.settings.seed}};
  for (const CorpusResult& corpus : results.corpora) {
    context["corpus_checksums"][corpus.name] = corpus.checksum;
  }
  return context;
}

void AddRuns(const std::string& name, const Series& series, int threads, Json& runs) {
  const std::size_t repetitions = series.seconds.size();
  const std::size_t family = runs.size() / repetitions;
  for (std::size_t i = 0; i < repetitions; ++i) {
    runs.push_back({{"name", name},
                    {"family_index", family},
                    {"per_family_instance_index", 0},
                    {"run_name", name},
                    {"run_type", "iteration"},
                    {"repetitions", repetitions},
                    {"repetition_index", i},
                    {"threads", threads},
                    {"iterations", series.puzzles},
                    {"real_time", 1e9 * series.seconds[i] / series.puzzles},
                    {"cpu_time", 1e9 * series.cpu_seconds[i] / series.puzzles},
                    {"time_unit", "ns"},
                    {"items_per_second", series.puzzles / series.seconds[i]}});
  }
}

Json RunsJson(const Results& results) {
  Json runs = Json::array();
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      const std::string name = absl::StrCat(corpus.name, "/", results.solvers[solver].name);
      AddRuns(name, corpus.series.at(plan.throughput), 1, runs);
      for (const Trial& trial : plan.batches) {
        AddRuns(absl::StrCat(name, "/batch:", trial.call), corpus.series.at(trial), 1, runs);
      }
      for (const Trial& trial : plan.threads) {
        AddRuns(absl::StrCat(name, "/threads:", trial.threads), corpus.series.at(trial),
                trial.threads, runs);
      }
    }
  }
  return runs;
}

Json EstimateJson(const Estimate& estimate) {
  return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

Json DuelJson(const Results& results, const CorpusResult& corpus, const Duel& duel) {
  const SpeedUp speed_up = corpus.Judge(duel);
  Json json = EstimateJson(speed_up.estimate);
  json["over"] = results.solvers[duel.other.solver].name;
  json["sample"] = corpus.Coverage(duel.own);
  json["own_gave_up"] = speed_up.own_gave_up;
  json["other_gave_up"] = speed_up.other_gave_up;
  json["repetitions"] = corpus.SpeedUpInEachRepetition(duel);
  return json;
}

Json FiguresJson(const Results& results, const CorpusResult& corpus, const Plan& plan) {
  const SolverResult& solver = results.solvers[plan.throughput.solver];
  const Series& series = corpus.series.at(plan.throughput);
  Json json = {{"corpus", corpus.name},
               {"checksum", corpus.checksum},
               {"solver", solver.name},
               {"sample", corpus.Coverage(plan.throughput)},
               {"batch", series.puzzles},
               {"gave_up", series.gave_up},
               {"puzzles_per_second", EstimateJson(series.PuzzlesPerSecond())},
               {"speed_up", DuelJson(results, corpus, plan.against_reference)}};
  if (plan.against_rival) json["versus"] = DuelJson(results, corpus, *plan.against_rival);
  if (solver.counts_guesses) json["guesses_per_puzzle"] = series.GuessesPerPuzzle();
  if (solver.start_up) json["start_up_seconds"] = *solver.start_up;
  if (plan.latency) {
    const std::vector<double>& times = corpus.series.at(*plan.latency).latencies;
    json["latency_seconds"] = {{"median", Percentile(times, 50)},
                               {"p99", Percentile(times, 99)},
                               {"worst", Percentile(times, 100)},
                               {"timings", times.size()}};
  }
  return json;
}

Json SummaryJson(const Results& results) {
  const Settings& settings = results.settings;
  Json json = {{"version", kFormatVersion},
               {"any", settings.any},
               {"repetitions", settings.repetitions},
               {"time", settings.seconds},
               {"sample", settings.sample},
               {"budget", settings.budget ? Json(*settings.budget) : Json()},
               {"failures", Json::object()},
               {"results", Json::array()}};
  for (const SolverResult& solver : results.solvers) {
    if (solver.failure) json["failures"][solver.name] = *solver.failure;
  }
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      json["results"].push_back(FiguresJson(results, corpus, plan));
    }
  }
  return json;
}

// Throws if the file is not as ToJson left it.
Baseline BaselineOf(const Json& context, const Json& summary) {
  Baseline baseline = {.settings = {.seed = context.at("seed"),
                                    .repetitions = summary.at("repetitions"),
                                    .seconds = summary.at("time"),
                                    .sample = summary.at("sample"),
                                    .any = summary.at("any")},
                       .isa = context.at("isa"),
                       .cpu = context.at("cpu"),
                       .compiler = context.at("compiler")};
  if (!summary.at("budget").is_null()) {
    baseline.settings.budget = summary.at("budget").get<std::uint64_t>();
  }
  for (const Json& result : summary.at("results")) {
    const Baseline::Entry entry = {result.at("corpus"), result.at("checksum"), result.at("solver"),
                                   result.at("speed_up").at("repetitions"),
                                   result.at("puzzles_per_second").at("value")};
    if (entry.speed_ups.size() != baseline.settings.repetitions ||
        !std::all_of(entry.speed_ups.begin(), entry.speed_ups.end(),
                     [](double ratio) { return ratio > 0; })) {
      throw std::range_error(entry.solver + " lacks a positive speed-up for each repetition");
    }
    baseline.entries.push_back(entry);
    baseline.settings.earlier_sizes[{entry.checksum, entry.solver}] = result.at("batch");
  }
  return baseline;
}

}  // namespace

std::string ToJson(const Results& results) {
  const Json json = {{"context", ContextJson(results)},
                     {"ninefold", SummaryJson(results)},
                     {"benchmarks", RunsJson(results)}};
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

absl::StatusOr<Baseline> ReadBaseline(const std::string& path) {
  std::ifstream file(path);
  if (!file) return absl::NotFoundError(absl::StrCat(path, ": ", std::strerror(errno)));
  try {
    const Json json = Json::parse(file);
    const int version = json.at("ninefold").at("version");
    if (version > kFormatVersion) {
      return absl::InvalidArgumentError(
          absl::StrCat(path, ": these results have format version ", version,
                       ", which needs a newer ninefold; this one reads up to ", kFormatVersion));
    }
    return BaselineOf(json.at("context"), json.at("ninefold"));
  } catch (const std::exception& error) {
    return absl::InvalidArgumentError(
        absl::StrCat(path, ": not a file from `ninefold bench --json`: ", error.what()));
  }
}

}  // namespace ninefold::bench
