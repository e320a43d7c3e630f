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
                               const Pairing& pairing) {
  const SpeedUp speed_up = corpus.Judge(pairing);
  const std::string& own = results.NameOf(pairing.own.solver);
  const std::string& other = results.NameOf(pairing.other.solver);
  if (speed_up.IsClearlyFaster())
    return absl::StrCat(own, " is ", Margin(speed_up, " faster"), " than ", other);
  if (speed_up.Reversed().IsClearlyFaster()) {
    return absl::StrCat(own, " is ", Margin(speed_up.Reversed(), " slower"), " than ", other);
  }
  return absl::StrCat(own, " and ", other, " are too close to call, at ", Margin(speed_up, ""));
}

std::string LeadSentence(const Results& results, const CorpusResult& corpus, const Pairing& lead) {
  const SpeedUp speed_up = corpus.Judge(lead);
  const std::string& first = results.NameOf(lead.own.solver);
  const std::string& second = results.NameOf(lead.other.solver);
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
  const std::optional<Pairing> lead = Lead(corpus);
  if (!lead) {
    const std::size_t only = corpus.plans.begin()->first;
    return {absl::StrCat(results.NameOf(only), " solves ",
                         RateMark("", corpus.Throughput(only), 0).figure, " puzzles a second")};
  }
  std::vector<std::string> sentences;
  for (const Pairing& pairing : HeadToHead(results, corpus)) {
    const auto is_outside = [&](const Trial& trial) {
      return results.solvers[trial.solver].contender.variant == nullptr;
    };
    if (is_outside(pairing.own) && is_outside(pairing.other))
      sentences.push_back(HeadToHeadSentence(results, corpus, pairing));
  }
  if (sentences.empty() || corpus.plans.size() > 2)
    sentences.push_back(LeadSentence(results, corpus, *lead));
  return sentences;
}

// `figure` words a solver's series on one corpus, or null where it has none.
template <class Figure>
report::Table RankedTable(const Results& results, const std::vector<Standing>& standings,
                          Figure figure) {
  report::Table table = {{{"rank"}, report::Name("solver")}};
  for (const CorpusResult& corpus : results.corpora) table.columns.push_back({corpus.name});
  for (const Standing& standing : standings) {
    report::Row row = {absl::StrCat(table.rows.size() + 1), results.NameOf(standing.solver)};
    for (const CorpusResult& corpus : results.corpora) {
      row.push_back(figure(
          corpus.plans.contains(standing.solver) ? &corpus.Throughput(standing.solver) : nullptr));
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
  if (results.stopped)
    warn(absl::StrCat("The run was stopped after ", Counted(results.repetitions, "repetition"),
                      "."));
  for (std::size_t solver = 0; solver < results.solvers.size(); ++solver) {
    std::size_t timeouts = 0;
    for (const CorpusResult& corpus : results.corpora)
      timeouts += corpus.details[solver].timeouts.size();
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
  if (results.solvers.size() > 1) section.notes.emplace_back("In brackets: the 95% interval.");
  return section;
}

report::Section RankingSection(const Results& results) {
  const std::vector<Standing> standings = Standings(results);
  report::Section section = {"Ranking, in puzzles a second"};
  section.table = RankedTable(results, standings, [](const Series* series) {
    return series != nullptr ? RateMark("", *series, 0).figure : "-";
  });
  section.table.columns.push_back({"time over the best"});
  for (std::size_t i = 0; i < standings.size(); ++i) {
    section.table.rows[i].push_back((standings[i].complete ? "" : "≥ ") +
                                    FormatFactor(standings[i].slowdown));
  }
  if (results.corpora.size() > 1)
    section.notes = {"The last column is a geometric mean over the corpora."};
  return section;
}

std::string RankingCsv(const Results& results) {
  const std::vector<Standing> standings = Standings(results);
  report::Table table = RankedTable(results, standings, [](const Series* series) {
    return series != nullptr ? absl::StrCat(series->PuzzlesPerSecond().value) : "";
  });
  table.columns.insert(table.columns.end(), {{"time_over_best"}, {"gave_up"}});
  for (std::size_t i = 0; i < standings.size(); ++i) {
    std::uint64_t gave_up = 0;
    for (const CorpusResult& corpus : results.corpora) {
      if (corpus.plans.contains(standings[i].solver))
        gave_up += corpus.Throughput(standings[i].solver).Total().gave_up;
    }
    table.rows[i].insert(table.rows[i].end(),
                         {absl::StrCat(standings[i].slowdown), absl::StrCat(gave_up)});
  }
  return ToCsv(table);
}

}  // namespace ninefold::bench
