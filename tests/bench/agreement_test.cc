// Whatever the timings, every part of a report tells the same story. The parts are read back from
// their text, as a person would read them.
#include <cmath>
#include <map>

#include "absl/strings/str_split.h"
#include "bench/report/report.h"
#include "bench/saved_run.h"
#include "gmock/gmock.h"
#include "tests/bench/fake_solvers.h"

namespace ninefold::bench {
namespace {

// Solvers that are close or far apart, each with noise, and with puzzles that only it finds hard.
Results MadeUpRun(std::uint64_t seed) {
  Random random(seed);
  std::vector<Behaviour> behaviours(2 + random.Below(4));
  for (Behaviour& behaviour : behaviours) {
    const double pace = 2e-3 * std::pow(4, -1.0 * random.Below(3)) * (1 + random.Below(20) / 100.0);
    behaviour = [&random, pace, weakness = random.Below(9)](absl::Span<const Case> cases) {
      double seconds = 0;
      for (const Case& item : cases) seconds += pace * (item.place % 9 == weakness ? 4 : 1);
      return Act{.seconds = seconds * (1 + random.Below(30) / 100.0)};
    };
  }
  Settings settings = {.seed = seed,
                       .repetitions = 6,
                       .seconds = 0.1,
                       .reference_share = 2,
                       .latency = false,
                       .batches = false};
  if (random.Below(2) == 0) settings.rival = 1;
  if (random.Below(3) == 0) settings.precision = 0.15;
  FakeSolvers fakes(behaviours);
  fakes.MakeThemPrograms();
  return fakes.Run(settings);
}

struct RankedSolver {
  std::string name;
  double rate;
  double time_over_best;
};

std::vector<RankedSolver> ReadCsv(const std::string& csv) {
  std::vector<RankedSolver> ranked;
  for (const absl::string_view line :
       absl::StrSplit(csv.substr(csv.find('\n')), '\n', absl::SkipEmpty())) {
    const std::vector<std::string> fields = absl::StrSplit(line, ',');
    ranked.push_back({fields[1], std::stod(fields[2]), std::stod(fields[3])});
  }
  return ranked;
}

// The number that follows the first `mark` at or after `from`.
double NumberAfter(const std::string& text, const std::string& mark, std::size_t from = 0) {
  return std::stod(text.substr(text.find(mark, from) + mark.size()));
}

double DotOf(const report::Figure& plot, const std::string& name) {
  const std::string& svg = plot.panels.at(0).shapes;
  return NumberAfter(svg, "<circle cx=\"", svg.find(">" + name + "<"));
}

// "b is 1.07× faster (…) than a", or "b and a are too close to call, at 1.01× (…)".
void ExpectAgreement(const std::string& sentence, std::map<std::string, double> rates) {
  const std::vector<std::string> words =
      absl::StrSplit(sentence, absl::ByAnyChar(" ,"), absl::SkipEmpty());
  const std::string other =
      words[2] == "and" ? words[3] : words.back().substr(0, words.back().size() - 1);
  const double ratio = rates.at(words[1]) / rates.at(other);
  const double said = std::stod(sentence.substr(sentence.find_first_of("0123456789")));
  const bool slower = sentence.find("slower") != std::string::npos;
  EXPECT_NEAR((slower ? 1 / said : said) / ratio, 1, 0.006) << sentence;
}

TEST(Agreement, TheAnswerTheRankingTheCsvThePlotsAndTheJsonAgree) {
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    SCOPED_TRACE(seed);
    const Results results = MadeUpRun(seed);
    const report::Document report = Report(results);
    const std::vector<RankedSolver> csv = ReadCsv(RankingCsv(results));
    const SavedRun saved = Summarise(results);
    std::map<std::string, double> rates;
    for (std::size_t i = 0; i < csv.size(); ++i) {
      const auto& [name, rate, time_over_best] = csv[i];
      rates[name] = rate;
      EXPECT_NEAR(time_over_best * rate / csv[0].rate, 1, 1e-4);
      EXPECT_NEAR(saved.Find(results.corpora[0].checksum, name)->puzzles_per_second.value / rate, 1,
                  1e-4);
      const report::Row& row = report.sections[1].table.rows.at(i);
      EXPECT_EQ(row[1], name);
      EXPECT_NEAR(std::stod(row[3]) / time_over_best, 1, 0.006);
      if (i == 0) continue;
      EXPECT_LE(rate, csv[i - 1].rate);
      const std::string& ahead = csv[i - 1].name;
      const std::vector<report::Figure>& plots = report.sections[3].figures;
      EXPECT_LE(DotOf(plots[0], name), DotOf(plots[0], ahead));
      if (name == "reference" || ahead == "reference") continue;
      EXPECT_LE(DotOf(plots[1], name), DotOf(plots[1], ahead));
    }
    const std::vector<std::string>& answers = report.sections[0].answers;
    for (const std::string& sentence : answers) ExpectAgreement(sentence, rates);
    EXPECT_THAT(answers.back(), testing::StartsWith("stairs: " + csv[0].name + " "));
  }
}

}  // namespace
}  // namespace ninefold::bench
