// What the report opens with: which solver is the fastest and by how much, and then all of them.
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bench/ranking.h"
#include "bench/report/report.h"
#include "bench/report/sections.h"
#include "bench/report/units.h"
#include "engine/core/numbers.h"

namespace ninefold::bench {
namespace {

// Such as "20.4× faster (19.1–22.0)".
std::string Margin(const SpeedUp& speed_up, const char* word) {
  return absl::StrCat(FormatSpeedUp(speed_up), word, " (", FormatInterval(speed_up.estimate), ")");
}

std::string HeadToHeadSentence(const Results& results, const CorpusResult& corpus,
                               const Match& match) {
  const SpeedUp speed_up = SpeedUpOf(corpus, match);
  const std::string& own = results.NameOf(match.own);
  const std::string& other = results.NameOf(match.other);
  if (speed_up.IsClearlyFaster()) {
    return absl::StrCat(own, " is ", Margin(speed_up, " faster"), " than ", other);
  }
  if (speed_up.Reversed().IsClearlyFaster()) {
    return absl::StrCat(own, " is ", Margin(speed_up.Reversed(), " slower"), " than ", other);
  }
  return absl::StrCat(own, " and ", other, " are too close to call, at ", Margin(speed_up, ""));
}

std::string LeadSentence(const Results& results, const CorpusResult& corpus, const Match& lead) {
  const SpeedUp speed_up = SpeedUpOf(corpus, lead);
  const std::string& first = results.NameOf(lead.own);
  const std::string& second = results.NameOf(lead.other);
  if (speed_up.IsClearlyFaster()) {
    return absl::StrCat(first, " is the fastest, ", Margin(speed_up, " faster"), " than ", second);
  }
  if (speed_up.own_gave_up || speed_up.other_gave_up) {
    return absl::StrCat(first, " leads ", second,
                        ", but not every puzzle was finished: ", Margin(speed_up, ""));
  }
  return absl::StrCat(first, " and ", second, " are the fastest, and too close to call, at ",
                      Margin(speed_up, ""));
}

// Old against new comes first, if it is that kind of run.
std::vector<std::string> Sentences(const Results& results, const CorpusResult& corpus) {
  if (corpus.plans.empty()) return {"no solver has a time"};
  const std::optional<Match> lead = Lead(corpus);
  if (!lead) {
    const std::size_t only = corpus.plans.begin()->first;
    return {absl::StrCat(results.NameOf(only), " solves ", FormatRateOf(corpus, only),
                         " puzzles a second")};
  }
  std::vector<std::string> sentences;
  for (const Match& match : HeadToHead(results, corpus)) {
    if (results.IsOutside(match.own) && results.IsOutside(match.other)) {
      sentences.push_back(HeadToHeadSentence(results, corpus, match));
    }
  }
  if (sentences.empty() || corpus.plans.size() > 2) {
    sentences.push_back(LeadSentence(results, corpus, *lead));
  }
  return sentences;
}

std::string BusySentence(const Results& results) {
  const std::optional<std::size_t> unfit = results.load.needs_wall_time;
  return absl::StrCat(
      absl::StrFormat("The machine was busy: other work took %.0f%% of the time",
                      100 * results.load.other_work),
      unfit ? absl::StrCat(". The times include that, because ", results.NameOf(*unfit),
                           " waits or uses several cores, and so cannot be judged by CPU time.")
            : ", so the solvers were judged by CPU time.");
}

// `figure(corpus, solver)` words a rate.
template <class Figure>
report::Table RankedTable(const Results& results, const std::vector<Standing>& standings,
                          Figure figure, const char* missing) {
  report::Table table = {{{"rank"}, report::Name("solver")}};
  for (const CorpusResult& corpus : results.corpora) table.columns.push_back({corpus.name});
  for (const Standing& standing : standings) {
    report::Row row = {absl::StrCat(table.rows.size() + 1), results.NameOf(standing.solver)};
    for (const CorpusResult& corpus : results.corpora) {
      row.push_back(corpus.plans.contains(standing.solver) ? figure(corpus, standing.solver)
                                                           : missing);
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

}  // namespace

report::Section AnswerSection(const Results& results) {
  report::Section section = {"Answer"};
  const auto warn = [&](const std::string& warning) {
    section.answers.push_back(warning);
    section.tone = report::Section::Tone::kBad;
  };
  if (results.stopped) {
    warn(absl::StrCat("The run was stopped after ", Counted(results.repetitions, "repetition"),
                      "."));
  }
  for (std::size_t solver = 0; solver < results.solvers.size(); ++solver) {
    std::size_t timeouts = 0;
    for (const CorpusResult& corpus : results.corpora) {
      timeouts += corpus.details[solver].timeouts.size();
    }
    if (results.solvers[solver].failure) {
      warn(results.NameOf(solver) + " failed, and so has no time.");
    } else if (timeouts > 0) {
      warn(
          absl::StrCat(results.NameOf(solver), " timed out on ", Counted(timeouts, "puzzle"), "."));
    }
  }
  for (const CorpusResult& corpus : results.corpora) {
    for (const std::string& sentence : Sentences(results, corpus)) {
      section.answers.push_back(absl::StrCat(corpus.name, ": ", sentence, "."));
    }
    if (corpus.precise) continue;
    section.notes.push_back(
        absl::StrFormat("On %s, the time was up before the interval narrowed to ±%g%%.",
                        corpus.name, 100 * results.settings.precision.value_or(0)));
  }
  if (results.load.IsBusy()) section.answers.push_back(BusySentence(results));
  if (results.solvers.size() > 1) {
    section.notes.emplace_back("The figures in brackets are 95% intervals.");
  }
  return section;
}

report::Section RankingSection(const Results& results) {
  const std::vector<Standing> standings = Standings(results);
  report::Section section = {"Ranking, in puzzles a second"};
  section.table = RankedTable(results, standings, FormatRateOf, "-");
  section.table.columns.push_back({"time over the best"});
  for (std::size_t i = 0; i < standings.size(); ++i) {
    section.table.rows[i].push_back((standings[i].complete ? "" : "≥ ") +
                                    FormatFactor(standings[i].slowdown));
  }
  if (results.corpora.size() > 1) {
    section.notes = {"The last column is a geometric mean over the corpora."};
  }
  return section;
}

std::string RankingCsv(const Results& results) {
  const std::vector<Standing> standings = Standings(results);
  const auto rate = [](const CorpusResult& corpus, std::size_t solver) {
    return absl::StrCat(RateOf(corpus, solver).value);
  };
  report::Table table = RankedTable(results, standings, rate, "");
  table.columns.insert(table.columns.end(), {{"time_over_best"}, {"gave_up"}});
  for (std::size_t i = 0; i < standings.size(); ++i) {
    std::uint64_t gave_up = 0;
    for (const CorpusResult& corpus : results.corpora) {
      if (corpus.plans.contains(standings[i].solver)) {
        gave_up += corpus.Throughput(standings[i].solver).Total().gave_up;
      }
    }
    table.rows[i].insert(table.rows[i].end(),
                         {absl::StrCat(standings[i].slowdown), absl::StrCat(gave_up)});
  }
  return ToCsv(table);
}

}  // namespace ninefold::bench
