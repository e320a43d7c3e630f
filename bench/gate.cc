#include "bench/gate.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/ranking.h"
#include "bench/report/units.h"

namespace ninefold::bench {
namespace {

std::string Percent(double share) { return absl::StrFormat("%g%%", 100 * share); }

void JudgeMatch(const Results& results, const CorpusResult& corpus, const Match& match,
                const Gate& gate, Comparison& comparison) {
  const std::string& name = results.NameOf(match.own);
  const auto judge = [&](Metric metric, const Estimate& growth) {
    comparison.Judge({metric, corpus.name, corpus.checksum, name, growth});
  };
  const SpeedUp speed_up = SpeedUpOf(corpus, match);
  if (gate.Judges(Metric::kTime)) judge(Metric::kTime, speed_up.estimate.Inverse());
  if (gate.Judges(Metric::kGuesses)) {
    const auto& [own, old] = *corpus.plans.at(match.own).against_anchor;
    if (results.solvers[match.own].counts_guesses && results.solvers[match.other].counts_guesses) {
      judge(Metric::kGuesses, ExactGrowth(results.GuessesPerPuzzle(corpus.series.at(old)),
                                          results.GuessesPerPuzzle(corpus.series.at(own))));
    } else {
      comparison.LeaveOpen(name, corpus.name, "one of the two solvers reports no guesses");
    }
  }
  if (gate.Judges(Metric::kInstructions)) {
    const Details& own = corpus.details[match.own];
    const Details& old = corpus.details[match.other];
    if (own.instructions && old.instructions) {
      judge(Metric::kInstructions,
            ExactGrowth(old.instructions->per_puzzle, own.instructions->per_puzzle));
    } else {
      comparison.LeaveOpen(name, corpus.name, (own.instructions ? old : own).why_not_counted);
    }
  }
  if (speed_up.own_gave_up) comparison.LeaveOpen(name, corpus.name, "it gave up on some puzzles");
}

}  // namespace

Estimate ExactGrowth(double before, double after) {
  const double growth = before == after ? 1 : after / before;
  return {growth, growth, growth};
}

Comparison::Comparison(Gate gate, std::string old) : gate_(std::move(gate)), old_(std::move(old)) {
  std::vector<std::string> names;
  for (const Metric metric : gate_.metrics) {
    names.emplace_back(kMetricNames[static_cast<int>(metric)]);
  }
  reason_ = absl::StrCat("no solver's ", absl::StrJoin(names, " or "), " grew by more than ",
                         Percent(gate_.threshold));
}

void Comparison::Judge(Change change) {
  const auto [value, low, high] = change.growth;
  const std::string what = absl::StrCat("the ", kMetricNames[static_cast<int>(change.metric)],
                                        " of ", change.solver, " on ", change.corpus);
  const std::string threshold = absl::StrCat("the threshold is ", Percent(gate_.threshold));
  if (value > 1 + gate_.threshold && low > 1) {
    change.judgement = Judgement::kFailed;
    Fail(absl::StrCat(what, " changed by ", FormatChange(value), ", and ", threshold));
  } else if (high > 1 + gate_.threshold) {
    change.judgement = Judgement::kInconclusive;
    Worsen(change.judgement, absl::StrCat(what, " is too noisy to judge: it changed by ",
                                          FormatChangeInterval(change.growth), ", and ", threshold,
                                          ". Give it more --time, or use --gate instructions"));
  }
  changes_.push_back(std::move(change));
}

void Comparison::Fail(const std::string& reason) { Worsen(Judgement::kFailed, reason); }

void Comparison::LeaveOpen(const std::string& solver, const std::string& corpus,
                           const std::string& reason) {
  const std::string sentence =
      absl::StrCat(solver, " could not be compared on ", corpus, ", because ", reason);
  Note(sentence + ".");
  Worsen(Judgement::kInconclusive, sentence);
}

void Comparison::Note(const std::string& sentence) {
  if (std::find(notes_.begin(), notes_.end(), sentence) == notes_.end()) notes_.push_back(sentence);
}

void Comparison::Worsen(Judgement judgement, const std::string& reason) {
  if (judgement <= judgement_) return;
  judgement_ = judgement;
  reason_ = reason;
}

std::string Comparison::Verdict() const {
  constexpr const char* kWords[] = {"Passed", "Inconclusive", "Failed"};
  return absl::StrCat(kWords[static_cast<int>(judgement_)], ": ", reason_, ".");
}

Comparison CompareWithOld(const Results& results, const Gate& gate) {
  Comparison comparison(gate, results.NameOf(results.settings.rival.value()));
  for (const CorpusResult& corpus : results.corpora) {
    std::vector<Match> matches = HeadToHead(results, corpus);
    std::erase_if(matches,
                  [&](const Match& match) { return results.NameOf(match.own) == gate.bystander; });
    if (matches.empty()) comparison.Fail("one of the solvers has no time on " + corpus.name);
    for (const Match& match : matches) JudgeMatch(results, corpus, match, gate, comparison);
  }
  return comparison;
}

}  // namespace ninefold::bench
