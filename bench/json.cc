// "context" and "benchmarks" are as Google Benchmark writes them, with a puzzle for an iteration.
// "ninefold" holds the settings, the estimates and the failures.
#include "bench/json.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bench/ranking.h"
#include "bench/saved_run.h"
#include "nlohmann/json.hpp"

namespace ninefold::bench {
namespace {

using Json = nlohmann::ordered_json;

Json ContextJson(const Results& results) {
  const Machine& machine = results.machine;
  Json context = {{"date", machine.date},
                  {"executable", "ninefold bench"},
                  {"num_cpus", machine.cores},
                  {"mhz_per_cpu", machine.megahertz},
                  {"cpu_scaling_enabled", machine.frequency_scaling},
                  {"load_avg", machine.load_averages},
                  {"cpu", machine.cpu},
                  {"isa", IsaName(results.settings.isa)},
                  {"compiler", machine.compiler},
                  {"commit", machine.commit},
                  {"seed", results.settings.seed}};
  if (!results.settings.label.empty()) context["label"] = results.settings.label;
  for (const CorpusResult& corpus : results.corpora) {
    context["corpus_checksums"][corpus.name] = corpus.checksum;
  }
  return context;
}

// The statistics that Google Benchmark gives of a benchmark's repetitions.
Json Aggregates(std::vector<double> values) {
  const std::size_t n = values.size();
  std::sort(values.begin(), values.end());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / n;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  const double deviation = std::sqrt(squares / (n - 1));
  return {{"mean", mean},
          {"median", (values[(n - 1) / 2] + values[n / 2]) / 2},
          {"stddev", deviation},
          {"cv", mean > 0 ? deviation / mean : 0}};
}

void AddRuns(const std::string& name, const TimingSeries& series, int threads, Json& runs) {
  const std::size_t repetitions = series.timings.size();
  const Json common = {
      {"name", name},
      {"family_index", runs.empty() ? 0 : runs.back()["family_index"].get<int>() + 1},
      {"per_family_instance_index", 0},
      {"run_name", name},
      {"repetitions", repetitions},
      {"threads", threads},
      {"time_unit", "ns"}};
  std::map<std::string, std::vector<double>> figures;
  for (const Timing& timing : series.timings) {
    figures["real_time"].push_back(1e9 * timing.usage.seconds / series.puzzles);
    figures["cpu_time"].push_back(1e9 * timing.usage.cpu_seconds / series.puzzles);
    figures["items_per_second"].push_back(series.puzzles / timing.usage.seconds);
  }
  for (std::size_t i = 0; i < repetitions; ++i) {
    Json& run = runs.emplace_back(common);
    run.update(
        {{"run_type", "iteration"}, {"repetition_index", i}, {"iterations", series.puzzles}});
    for (const auto& [key, values] : figures) run[key] = values[i];
  }
  for (const std::string statistic : {"mean", "median", "stddev", "cv"}) {
    Json& run = runs.emplace_back(common);
    run.update({{"name", absl::StrCat(name, "_", statistic)},
                {"run_type", "aggregate"},
                {"aggregate_name", statistic},
                {"aggregate_unit", statistic == "cv" ? "percentage" : "time"},
                {"iterations", repetitions}});
    for (const auto& [key, values] : figures) run[key] = Aggregates(values)[statistic];
  }
}

Json RunsJson(const Results& results) {
  Json runs = Json::array();
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      const std::string name = absl::StrCat(corpus.name, "/", results.NameOf(solver));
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

Json PairingJson(const Results& results, const CorpusResult& corpus, const Pairing& pairing) {
  const SpeedUp speed_up = SpeedUpOf(corpus, {pairing.own.solver, pairing.other.solver});
  std::vector<double> planned = corpus.SpeedUpInEachRepetition(pairing);
  planned.resize(std::min(planned.size(), results.settings.repetitions));
  Json json = EstimateJson(speed_up.estimate);
  json["over"] = results.NameOf(pairing.other.solver);
  json["sample"] = corpus.Coverage(pairing.own);
  json["own_gave_up"] = speed_up.own_gave_up;
  json["other_gave_up"] = speed_up.other_gave_up;
  json["repetitions"] = planned;
  return json;
}

Json FiguresJson(const Results& results, const CorpusResult& corpus, const TrialPlan& plan) {
  const SolverResult& solver = results.solvers[plan.throughput.solver];
  const Details& details = corpus.details[plan.throughput.solver];
  const TimingSeries& series = corpus.series.at(plan.throughput);
  const Timing total = series.Total();
  Json json = {{"corpus", corpus.name},
               {"checksum", corpus.checksum},
               {"solver", solver.contender.name},
               {"sample", corpus.Coverage(plan.throughput)},
               {"batch", series.puzzles},
               {"timed", series.TotalPuzzles()},
               {"gave_up", total.gave_up},
               {"puzzles_per_second", EstimateJson(RateOf(corpus, plan.throughput.solver))},
               {"cpu_seconds_per_puzzle", total.usage.cpu_seconds / series.TotalPuzzles()}};
  if (plan.against_reference) {
    json["speed_up"] = PairingJson(results, corpus, *plan.against_reference);
  }
  const bool is_reference = results.settings.reference && plan.throughput.solver == 0;
  if (results.settings.rival && plan.against_anchor && !is_reference) {
    json["versus"] = PairingJson(results, corpus, *plan.against_anchor);
  }
  if (solver.counts_guesses) json["guesses_per_puzzle"] = results.GuessesPerPuzzle(series);
  if (solver.start_up) json["start_up_seconds"] = results.load.SecondsOf(*solver.start_up);
  if (details.peak_bytes > 0) json["peak_memory_bytes"] = details.peak_bytes;
  if (total.usage.instructions > 0) {
    json["instructions_per_puzzle"] = total.usage.instructions / series.TotalPuzzles();
    json["branch_misses_per_puzzle"] = total.usage.branch_misses / series.TotalPuzzles();
  }
  if (const std::optional<InstructionCount>& count = details.instructions) {
    json["instruction_count"] = {{"per_puzzle", count->per_puzzle},
                                 {"puzzles", count->puzzles},
                                 {"counter", count->counter == Counter::kCpu ? "cpu" : "valgrind"}};
  }
  if (!details.why_not_counted.empty()) json["why_not_counted"] = details.why_not_counted;
  if (plan.latency) {
    const std::vector<double> times = corpus.series.at(*plan.latency).Latencies();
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
               {"as_given", settings.as_given},
               {"repetitions", settings.repetitions},
               {"time", settings.seconds},
               {"sample", settings.sample},
               {"budget", settings.budget ? Json(*settings.budget) : Json()},
               {"stopped", results.stopped},
               {"clock", results.load.ByCpuTime() ? "cpu" : "wall"},
               {"other_work", results.load.other_work},
               {"solvers", Json::array()},
               {"failures", Json::object()},
               {"timeouts", Json::object()},
               {"results", Json::array()}};
  for (std::size_t i = 0; i < results.solvers.size(); ++i) {
    const Contender& solver = results.solvers[i].contender;
    Json& listed = json["solvers"].emplace_back(Json{{"name", solver.name}});
    if (solver.variant == nullptr) listed["source"] = SourceOf(solver);
    if (results.solvers[i].failure) json["failures"][solver.name] = *results.solvers[i].failure;
    for (const CorpusResult& corpus : results.corpora) {
      for (const auto& [place, what] : corpus.details[i].timeouts) {
        json["timeouts"][solver.name].push_back(what);
      }
    }
  }
  for (const CorpusResult& corpus : results.corpora) {
    for (const auto& [solver, plan] : corpus.plans) {
      json["results"].push_back(FiguresJson(results, corpus, plan));
    }
  }
  return json;
}

}  // namespace

std::string ToJson(const Results& results) {
  const Json json = {{"context", ContextJson(results)},
                     {"ninefold", SummaryJson(results)},
                     {"benchmarks", RunsJson(results)}};
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace ninefold::bench
