#include "tools/cli/bench_flags.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/harness/hosted.h"

namespace ninefold {
namespace {

// Two builds of one solver differ by little, so they are timed for longer, and `reference` for
// less.
constexpr double kOldAgainstNewPrecision = 1.5;
constexpr double kOldAgainstNewSeconds = 3;
constexpr double kOldAgainstNewReferenceShare = 2;
constexpr double kGateSeconds = 30;

// `reference`, then our own, then the outside ones.
std::vector<Contender> LineUp(Contenders chosen, const bench::Settings& settings,
                              Geometry geometry) {
  if (chosen.All().empty()) chosen.built_in = EveryVariant(settings.isa, geometry);
  if (chosen.built_in.empty() && (settings.reference || chosen.outside.size() == 1)) {
    chosen.built_in = {ContenderOf(AutoVariant(), settings.isa, geometry)};
  }
  for (Contender& solver : chosen.built_in) {
    if (!solver.IsProgram() || !settings.any) continue;
    solver.target += " --any";
    solver.claim = Claim::kSolution;
  }
  std::vector<Contender> solvers = chosen.All();
  std::erase_if(solvers, [](const Contender& solver) { return solver.name == "reference"; });
  if (settings.reference) {
    solvers.insert(solvers.begin(), ContenderOf(ReferenceVariant(), settings.isa, geometry));
  }
  return solvers;
}

}  // namespace

void BenchFlags::Declare(Options& options) {
  const bench::Settings usual;
  contenders_.Declare(options);
  options.push_back({"--versus", "NAME", &versus_,
                     "Also compare the others with this solver; default: the first of several "
                     "outside solvers, or else the first one chosen"});
  options.push_back({"--no-reference", "", &no_reference_,
                     "Leave out reference, and auto too if there are several outside solvers"});
  options.push_back(
      {"--as-given", "", &as_given_, "Time the puzzles as they are, with no random transform"});
  options.push_back({"--any", "", &any_, "Stop at the first solution, without the proof"});
  options.push_back(
      {.names = "--measure",
       .value = "WHAT[,...]",
       .target = &measures_,
       .help = "What to measure besides throughput; default: all, but instructions only for a gate "
               "or a baseline",
       .choices = {"throughput", "latency", "batch", "threads", "memory", "costs", "instructions"},
       .comma_separated = true});
  options.push_back({"--time", "SECONDS", &seconds_,
                     absl::StrCat("For each solver on each corpus; default: ", usual.seconds)});
  options.push_back({"--repetitions", "N", &repetitions_,
                     absl::StrCat("Split that time in N; default: ", usual.repetitions)});
  options.push_back(
      {"--precision", "PERCENT", &precision_,
       absl::StrCat("Add repetitions until the answer's interval is this narrow; default: ",
                    kOldAgainstNewPrecision, " for several outside solvers, else none")});
  options.push_back({"--max-time", "SECONDS", &most_seconds_,
                     absl::StrCat("The most that those may take; default: ", usual.extra_seconds,
                                  " with --precision, ", kGateSeconds, " with --threshold, else ",
                                  kOldAgainstNewSeconds)});
  options.push_back({"--sample", "N", &sample_,
                     absl::StrCat("Take at most N puzzles from a corpus, or all for 0; default: ",
                                  usual.sample)});
  options.push_back(
      {"--seed", "S", &seed_, absl::StrCat("For samples and transforms; default: ", usual.seed)});
  options.push_back(
      {"--budget", "N", &budget_,
       absl::StrCat("A variant gives up after N guesses; default: ", bench::kGuessBudget, ", and ",
                    bench::kLessonBudget, " for reference and bitmask")});
  options.push_back(
      {"--label", "TEXT", &label_, "Your name for this run, such as your commit; --json keeps it"});
  solver_.DeclareIsa(options);
  threads_.Declare(options);
  options.back().help = "Measure scaling up to N threads; default: the cores that it may use";
  options.push_back(
      {"--host", "", &host_, "Internal: runs one solver while Valgrind counts its instructions"});
}

absl::Status BenchFlags::Host() const {
  NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice choice, solver_.Resolve());
  NINEFOLD_ASSIGN_OR_RETURN(const Contender solver, contenders_.ResolveHosted(choice.isa));
  Hosted::Serve(solver);
  return absl::OkStatus();
}

absl::StatusOr<BenchChoice> BenchFlags::Resolve(const bench::Settings& defaults,
                                                const BenchPurpose& purpose,
                                                Reporter& reporter) const {
  NINEFOLD_ASSIGN_OR_RETURN(bench::Settings settings, ResolveSettings(defaults));
  NINEFOLD_ASSIGN_OR_RETURN(const Contenders chosen,
                            contenders_.Resolve(settings.isa, purpose.geometry));
  if (!settings.any && !chosen.outside.empty() && chosen.outside[0].claim == Claim::kSolution) {
    settings.any = true;
    reporter.Summary(absl::StrCat(chosen.outside[0].name,
                                  " claims only a solution, so every solver stops at its first; "
                                  "`--claims unique` times the proof"));
  }
  if (chosen.outside.size() > 1) settings.reference_share = kOldAgainstNewReferenceShare;
  BenchChoice choice = {settings, LineUp(chosen, settings, purpose.geometry)};
  if (choice.solvers.empty()) {
    return absl::InvalidArgumentError("without reference, no solver is left to time");
  }
  NINEFOLD_ASSIGN_OR_RETURN(choice.settings.rival, FindRival(choice, chosen));
  const std::vector<Contender> named = chosen.All();
  for (std::size_t i = 0; i < choice.solvers.size(); ++i) {
    const auto same = [&](const Contender& solver) {
      return solver.name == choice.solvers[i].name;
    };
    if (named.empty() ? choice.solvers[i].variant == &AutoVariant()
                      : std::any_of(named.begin(), named.end(), same)) {
      choice.settings.itemised.push_back(i);
    }
  }
  if (!Measures("costs") && !settings.every_puzzle) choice.settings.itemised.clear();
  if (chosen.built_in.empty() && !chosen.outside.empty() && versus_ != AutoVariant().name) {
    choice.bystander = AutoVariant().name;
  }
  choice.old_against_new = choice.settings.rival && (named.size() > 1 || !versus_.empty());
  PrepareFor(purpose, chosen.outside.size(), choice);
  return choice;
}

void BenchFlags::PrepareFor(const BenchPurpose& purpose, std::size_t outsiders,
                            BenchChoice& choice) const {
  bench::Settings& settings = choice.settings;
  const auto judges = [&](bench::Metric metric) {
    return purpose.gate && purpose.gate->Judges(metric);
  };
  if (purpose.gate && !purpose.has_baseline && choice.old_against_new) {
    if (judges(bench::Metric::kTime)) settings.threshold = purpose.gate->threshold;
    if (!precision_) settings.extra_seconds = most_seconds_.value_or(kGateSeconds);
    settings.same_grids = judges(bench::Metric::kGuesses);
  } else if (outsiders > 1 && !precision_ && !seconds_ && !repetitions_) {
    settings.precision = kOldAgainstNewPrecision / 100;
    settings.extra_seconds = most_seconds_.value_or(kOldAgainstNewSeconds);
  }

  // Counting is slow under Valgrind, so by default it is done only where a gate may come to need
  // it.
  const bool may_become_baseline = purpose.is_saved && outsiders == 1;
  if (!judges(bench::Metric::kInstructions) &&
      !(measures_.empty() ? may_become_baseline : Measures("instructions"))) {
    return;
  }
  for (std::size_t i = settings.reference ? 1 : 0; i < choice.solvers.size(); ++i) {
    if (choice.solvers[i].name != choice.bystander) settings.counted.push_back(i);
  }
}

bool BenchFlags::Measures(const char* what) const {
  return measures_.empty() || std::count(measures_.begin(), measures_.end(), what) > 0;
}

absl::StatusOr<bench::Settings> BenchFlags::ResolveSettings(bench::Settings settings) const {
  constexpr std::size_t kMostRepetitions = 1000;
  NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice choice, solver_.Resolve());
  NINEFOLD_ASSIGN_OR_RETURN(const int threads, threads_.Resolve());
  settings.isa = choice.isa;
  settings.any |= any_;
  settings.as_given |= as_given_;
  settings.reference &= !no_reference_;
  settings.label = label_;
  settings.timeout = contenders_.timeout();
  settings.seed = seed_.value_or(settings.seed);
  settings.seconds = seconds_.value_or(settings.seconds);
  settings.repetitions = repetitions_.value_or(settings.repetitions);
  settings.sample = sample_.value_or(settings.sample);
  if (budget_) settings.budget = budget_;
  if (precision_) settings.precision = *precision_ / 100;
  settings.extra_seconds = most_seconds_.value_or(settings.extra_seconds);
  settings.latency = Measures("latency");
  settings.batches = Measures("batch");
  settings.memory = Measures("memory");
  settings.most_threads = Measures("threads") ? threads : 1;
  if (settings.seconds <= 0) return absl::InvalidArgumentError("--time must be more than 0");
  if (precision_ == 0) return absl::InvalidArgumentError("--precision must be more than 0");
  if (settings.repetitions < 2 || settings.repetitions > kMostRepetitions) {
    return absl::InvalidArgumentError(
        absl::StrCat("--repetitions must be from 2 to ", kMostRepetitions));
  }
  return settings;
}

// Every solver is compared with `reference` in any case, so that is no rival.
absl::StatusOr<std::optional<std::size_t>> BenchFlags::FindRival(const BenchChoice& choice,
                                                                 const Contenders& chosen) const {
  using Rival = std::optional<std::size_t>;
  const std::vector<Contender>& solvers = choice.solvers;
  const std::size_t first = choice.settings.reference ? 1 : 0;
  if (versus_.empty()) {
    if (chosen.outside.size() > 1) return solvers.size() - chosen.outside.size();
    return !chosen.All().empty() && solvers.size() > first + 1 ? Rival(first) : Rival();
  }
  std::string names;
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    if (solvers[i].name == versus_) return i < first ? Rival() : Rival(i);
    absl::StrAppend(&names, i == 0 ? "" : ", ", solvers[i].name);
  }
  return absl::InvalidArgumentError(
      absl::StrCat("--versus names no solver of this run; choose one of ", names));
}

}  // namespace ninefold
