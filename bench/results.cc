#include "bench/results.h"

#include <algorithm>
#include <tuple>

#include "absl/strings/str_cat.h"

namespace ninefold::bench {

bool Trial::operator<(const Trial& other) const {
  return std::tie(solver, puzzles, distinct, call, threads) <
         std::tie(other.solver, other.puzzles, other.distinct, other.call, other.threads);
}

Timing TimingSeries::Total(std::size_t repetitions) const {
  Timing total;
  for (const Timing& timing : absl::MakeSpan(timings).subspan(0, repetitions)) {
    total.usage.Add(timing.usage);
    total.guesses += timing.guesses;
    total.gave_up += timing.gave_up;
    total.timed_out += timing.timed_out;
  }
  return total;
}

std::vector<double> TimingSeries::SecondsPerPuzzle() const {
  std::vector<double> each;
  each.reserve(timings.size());
  for (const Timing& timing : timings) {
    each.push_back((by_cpu_time ? timing.usage.SecondsOnCore() : timing.usage.seconds) / puzzles);
  }
  return each;
}

std::vector<double> TimingSeries::Latencies() const {
  std::vector<double> latencies;
  for (const Timing& timing : timings) {
    for (const LoneTiming& lone : timing.each) latencies.push_back(lone.seconds);
  }
  return latencies;
}

Estimate TimingSeries::PuzzlesPerSecond() const {
  return RatioOfTotals(std::vector<double>(timings.size(), 1), SecondsPerPuzzle());
}

// One of the two may have had further repetitions, for another pairing's sake.
SpeedUp CorpusResult::Judge(const Pairing& pairing) const {
  const TimingSeries& own = series.at(pairing.own);
  const TimingSeries& other = series.at(pairing.other);
  const std::size_t both = std::min(own.timings.size(), other.timings.size());
  return {
      RatioOfTotals({other.SecondsPerPuzzle().data(), both}, {own.SecondsPerPuzzle().data(), both}),
      own.Total(both).gave_up > 0, other.Total(both).gave_up > 0};
}

std::vector<double> CorpusResult::SpeedUpInEachRepetition(const Pairing& pairing) const {
  const std::vector<double> own = series.at(pairing.own).SecondsPerPuzzle();
  std::vector<double> ratios = series.at(pairing.other).SecondsPerPuzzle();
  ratios.resize(std::min(own.size(), ratios.size()));
  for (std::size_t i = 0; i < ratios.size(); ++i) ratios[i] /= own[i];
  return ratios;
}

// The repetitions start at evenly spaced places of the sample.
std::size_t CorpusResult::Coverage(const Trial& trial) const {
  return std::min(sample, trial.distinct * series.at(trial).timings.size());
}

double Results::GuessesPerPuzzle(const TimingSeries& series) const {
  const std::size_t planned = std::min(settings.repetitions, series.timings.size());
  return static_cast<double>(series.Total(planned).guesses) / (series.puzzles * planned);
}

std::vector<std::string> Results::Complaints() const {
  std::vector<std::string> lines;
  for (std::size_t solver = 0; solver < solvers.size(); ++solver) {
    if (solvers[solver].failure) {
      lines.push_back(absl::StrCat(NameOf(solver), ": ", *solvers[solver].failure));
      continue;
    }
    for (const CorpusResult& corpus : corpora) {
      for (const auto& [place, what] : corpus.details[solver].timeouts) {
        lines.push_back(absl::StrCat(NameOf(solver), ": ", what));
      }
    }
  }
  return lines;
}

}  // namespace ninefold::bench
