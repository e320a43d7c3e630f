// Derives the weights of the guessing rules, in bands/choose.h and sliced/choose.h.
//
//    ninefold_fit bands|sliced FILE... [-- FILE...]
//
// It fits on every second puzzle of the first files, and reports on their other puzzles and on the
// files after "--". The cost is counted, not timed, so every machine finds the same weights.
#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/io/corpus.h"
#include "engine/solvers/bands/choose.h"
#include "engine/solvers/bands/propagate.h"

namespace ninefold::portable {
namespace {

struct Term {
  const char* name;
  int Weights::*weight;
  int stride = 1;  // larger for what a cell has only once
};
constexpr std::array<Term, 6> kTerms = {{{"pair", &Weights::pair, 3},
                                         {"few", &Weights::few, 3},
                                         {"open_in_box", &Weights::open_in_box},
                                         {"open_in_segment", &Weights::open_in_segment},
                                         {"open_in_line", &Weights::open_in_line},
                                         {"alone", &Weights::alone, 2}}};

// Fewest candidates first, then most open peers.
constexpr Weights kTextbook = {48, 48, 2, 0, 2, 0};

struct Work {
  double guesses = 0;
  double rounds = 0;  // of the rules

  // A guess takes about as long as this many rounds, with the branches that it mispredicts.
  double Cost() const { return rounds + 4 * guesses; }
};

// Proves a puzzle unique, or finds two solutions.
void Search(const Grid& puzzle, const Weights& weights, Work& work) {
  std::array<Board, kCells> stack;
  Board board;
  board.Load(puzzle.data());
  for (int depth = 0, solutions = 0;;) {
    if (Propagate(board, [&] { ++work.rounds; })) {
      if (IsOpen(board)) {
        Scores scores;
        ScoreByWeights(board, weights, scores);
        Split(scores, board, stack[depth++]);
        ++work.guesses;
        continue;
      }
      if (++solutions == 2) return;
    }
    if (depth == 0) return;
    board = stack[--depth];
  }
}

using Sample = std::vector<Grid>;

Work WorkOn(const Sample& sample, const Weights& weights) {
  Work work;
  for (const Grid& puzzle : sample) Search(puzzle, weights, work);
  return work;
}

// Random transforms of puzzles[first], puzzles[first + step] and so on. Every sample is the same
// amount of work, so that each is about as precise.
Sample Draw(absl::Span<const Grid> puzzles, std::size_t first, std::size_t step) {
  constexpr double kCost = 1e6;
  Random random(first);
  const std::size_t choices = (puzzles.size() - first + step - 1) / step;
  Sample sample;
  for (Work work; work.Cost() < kCost; Search(sample.back(), kTextbook, work)) {
    const Grid& puzzle = puzzles[first + step * random.Below(choices)];
    sample.push_back(RandomTransform(random)(puzzle));
  }
  return sample;
}

// Moves a few weights at a time, by ever smaller steps, and keeps each move that lowers the
// geometric mean of the costs.
Weights Fit(const std::vector<Sample>& samples, absl::Span<const Term> terms) {
  auto cost = [&](const Weights& weights) {
    double sum = 0;
    for (const Sample& sample : samples) sum += std::log(WorkOn(sample, weights).Cost());
    return sum;
  };
  constexpr int kMovesEachStep = 50;
  Random random(1);
  Weights best = kTextbook;
  double least = cost(best);
  for (const int step : {8, 4, 2, 1}) {
    for (int move = 0; move < kMovesEachStep; ++move) {
      Weights tried = best;
      for (int i = 0; i < 2; ++i) {
        const Term& term = terms[random.Below(terms.size())];
        tried.*term.weight += (random.Below(2) == 0 ? step : -step) * term.stride;
      }
      if (const double now = cost(tried); now < least) {
        best = tried;
        least = now;
      }
    }
  }
  return best;
}

int Run(const std::vector<std::string>& arguments) {
  if (arguments.size() < 2 || (arguments[0] != "bands" && arguments[0] != "sliced") ||
      arguments[1] == "--") {
    std::fputs("usage: ninefold_fit bands|sliced FILE... [-- FILE...]\n", stderr);
    return 2;
  }
  std::vector<Sample> fitted;
  std::vector<std::pair<std::string, Sample>> held_out;
  bool fitting = true;
  for (const std::string& path : absl::MakeSpan(arguments).subspan(1)) {
    if (path == "--") {
      fitting = false;
      continue;
    }
    Input input;
    input.files = {path};
    const absl::StatusOr<Corpus> corpus = ReadCorpus(input);
    if (!corpus.ok() || !corpus->malformed.empty() || corpus->puzzles.size() < 2) {
      const std::string cause = corpus.ok() ? path + ": needs two puzzles, and none malformed"
                                            : std::string{corpus.status().message()};
      std::fprintf(stderr, "%s\n", cause.c_str());
      return 2;
    }
    if (fitting) fitted.push_back(Draw(corpus->puzzles.classic(), 0, 2));
    held_out.emplace_back(path, fitting ? Draw(corpus->puzzles.classic(), 1, 2)
                                        : Draw(corpus->puzzles.classic(), 0, 1));
  }

  // `sliced` has no use for the last term.
  const auto terms =
      absl::MakeSpan(kTerms).first(kTerms.size() - (arguments[0] == "bands" ? 0 : 1));
  const Weights weights = Fit(fitted, terms);
  for (const Term& term : terms) std::printf("%-16s %3d\n", term.name, weights.*term.weight);
  std::puts("\nGuesses a puzzle, where not fitted:\ntextbook   fitted");
  for (const auto& [path, sample] : held_out) {
    const auto size = static_cast<double>(sample.size());
    std::printf("%8.2f %8.2f  %s\n", WorkOn(sample, kTextbook).guesses / size,
                WorkOn(sample, weights).guesses / size, path.c_str());
  }
  return 0;
}

}  // namespace
}  // namespace ninefold::portable

int main(int argc, char** argv) { return ninefold::portable::Run({argv + 1, argv + argc}); }
