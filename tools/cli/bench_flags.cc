#include "tools/cli/bench_flags.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"

namespace ninefold {

void BenchFlags::Declare(Options& options) {
  const bench::Settings usual;
  contenders_.Declare(options);
  options.push_back({"--versus", "NAME", &versus_,
                     "Also compare the others with this solver; default: the first one chosen"});
  options.push_back({"--any", "", &any_, "Stop at the first solution, without the proof"});
  options.push_back({.names = "--measure",
                     .value = "WHAT[,...]",
                     .target = &measures_,
                     .help = "What to measure besides throughput; default: all",
                     .choices = {"throughput", "latency", "batch", "threads"},
                     .comma_separated = true});
  options.push_back({"--time", "SECONDS", &seconds_,
                     absl::StrCat("For each solver on each corpus; default: ", usual.seconds)});
  options.push_back({"--repetitions", "N", &repetitions_,
                     absl::StrCat("Split that time in N; default: ", usual.repetitions)});
  options.push_back({"--sample", "N", &sample_,
                     absl::StrCat("Take at most N puzzles from a corpus, or all for 0; default: ",
                                  usual.sample)});
  options.push_back(
      {"--seed", "S", &seed_, absl::StrCat("For samples and transforms; default: ", usual.seed)});
  options.push_back(
      {"--budget", "N", &budget_,
       absl::StrCat("A variant gives up after N guesses; default: ", bench::kGuessBudget, ", and ",
                    bench::kLessonBudget, " for reference and bitmask")});
  solver_.DeclareIsa(options);
  threads_.Declare(options);
  options.back().help = "Measure scaling up to N threads; default: the cores that it may use";
}

absl::StatusOr<BenchChoice> BenchFlags::Resolve(const std::optional<bench::Baseline>& baseline,
                                                Reporter& reporter) const {
  NINEFOLD_ASSIGN_OR_RETURN(Contenders chosen, contenders_.Resolve());
  NINEFOLD_ASSIGN_OR_RETURN(bench::Settings settings,
                            ResolveSettings(baseline ? baseline->settings : bench::Settings()));
  const bool were_chosen = !chosen.variants.empty() || !chosen.outside.empty();
  if (!were_chosen) {
    for (const Variant& variant : Variants()) chosen.variants.push_back(&variant);
  } else if (chosen.variants.empty()) {
    chosen.variants = {&AutoVariant()};
  }
  if (!settings.any && !chosen.outside.empty() && chosen.outside[0].claim == Claim::kSolution) {
    settings.any = true;
    reporter.Summary(absl::StrCat(chosen.outside[0].name,
                                  " claims only a solution, so every solver stops at its first; "
                                  "`--claims unique` times the proof"));
  }
  if (baseline) {
    NINEFOLD_RETURN_IF_ERROR(CheckComparable(*baseline, settings));
  }
  NINEFOLD_ASSIGN_OR_RETURN(bench::Entrants entrants,
                            MakeEntrants(chosen.variants, chosen.outside, settings));
  NINEFOLD_ASSIGN_OR_RETURN(settings.rival, FindRival(entrants, were_chosen));
  return BenchChoice{settings, std::move(entrants)};
}

absl::StatusOr<bench::Settings> BenchFlags::ResolveSettings(bench::Settings settings) const {
  constexpr std::size_t kMostRepetitions = 1000;
  const auto measures = [&](const char* what) {
    return measures_.empty() || std::count(measures_.begin(), measures_.end(), what) > 0;
  };
  NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice choice, solver_.Resolve());
  NINEFOLD_ASSIGN_OR_RETURN(const int threads, threads_.Resolve());
  settings.isa = choice.isa;
  settings.any |= any_;
  settings.seed = seed_.value_or(settings.seed);
  settings.seconds = seconds_.value_or(settings.seconds);
  settings.repetitions = repetitions_.value_or(settings.repetitions);
  settings.sample = sample_.value_or(settings.sample);
  if (budget_) settings.budget = budget_;
  settings.latency = measures("latency");
  settings.batches = measures("batch");
  settings.most_threads = measures("threads") ? threads : 1;
  if (settings.seconds <= 0) return absl::InvalidArgumentError("--time must be more than 0");
  if (settings.repetitions < 2 || settings.repetitions > kMostRepetitions) {
    return absl::InvalidArgumentError(
        absl::StrCat("--repetitions must be from 2 to ", kMostRepetitions));
  }
  return settings;
}

// Every solver is compared with `reference`, the first entrant, in any case.
absl::StatusOr<std::optional<std::size_t>> BenchFlags::FindRival(const bench::Entrants& entrants,
                                                                 bool were_chosen) const {
  using Rival = std::optional<std::size_t>;
  if (versus_.empty()) return were_chosen && entrants.size() > 2 ? Rival(1) : Rival();
  std::string names;
  for (std::size_t i = 0; i < entrants.size(); ++i) {
    if (entrants[i]->traits().name == versus_) return i == 0 ? Rival() : Rival(i);
    absl::StrAppend(&names, i == 0 ? "" : ", ", entrants[i]->traits().name);
  }
  return absl::InvalidArgumentError(
      absl::StrCat("--versus names no solver of this run; choose one of ", names));
}

}  // namespace ninefold
