#include "bench/workload.h"

#include <algorithm>
#include <numeric>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/batch/parallel.h"
#include "engine/core/transform.h"
#include "engine/harness/oracle.h"

namespace ninefold::bench {

std::string Checksum(const PuzzleSet& corpus) {
  std::uint64_t hash = corpus.puzzles.size();
  const int side = corpus.puzzles.geometry().side();
  const std::uint8_t* cell = GridSpan{corpus.puzzles}.data();
  for (std::size_t row = 0; row < side * corpus.puzzles.size(); ++row) {
    std::uint64_t digits = 1;
    for (int column = 0; column < side; ++column) digits = (side + 1) * digits + *cell++;
    hash = Mix(hash ^ digits);
  }
  for (const Candidates& marks : corpus.marks) {
    for (const std::uint64_t digits : marks) hash = Mix(hash ^ digits);
  }
  return absl::StrFormat("%016x", hash);
}

std::string PuzzleSet::Origin(std::size_t i) const {
  return where ? where(i) : absl::StrCat("puzzle ", i + 1, " of ", name);
}

Workload::Workload(const PuzzleSet& corpus, std::size_t most, std::uint64_t seed)
    : corpus_(&corpus), seed_(seed) {
  std::vector<std::size_t> order(corpus.puzzles.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed).Shuffle(order);
  if (most > 0 && most < order.size()) order.resize(most);
  sample_.reserve(order.size());
  for (const std::size_t place : order) {
    sample_.push_back(CaseAt(corpus.puzzles, corpus.marks, place));
  }
  if (corpus.marks.empty()) WithThreads(CoreCount(), [&] { Decide(0, sample_.size()); });
}

// `weighted` has no heavy tail up to 12x12, and `sat` has none above. Hard pencil marks are too
// slow for both.
void Workload::Decide(std::size_t first, std::size_t count) const {
  const bool large = corpus_->puzzles.geometry().side() > 12;
  const Variant& judge = **FindVariant(large                    ? "sat"
                                       : corpus_->marks.empty() ? "weighted"
                                                                : "bands");
  ShareOut(count, [&](const NextSlice& next) {
    Oracle oracle(judge, kUnlimited);
    for (std::size_t begin = 0, end = 0; next(begin, end);) {
      oracle.Decide(absl::MakeSpan(sample_).subspan(first + begin, end - begin), 2);
    }
  });
}

std::vector<Case> Workload::Take(const Draw& draw) const {
  Random random(seed_, draw.stream);
  std::vector<Case> cases;
  cases.reserve(draw.puzzles);
  for (std::size_t i = 0; i < draw.puzzles; ++i) {
    const std::size_t place = (draw.first + i % draw.distinct) % sample_.size();
    const Case& source = sample_[place];
    if (!source.decided()) WithThreads(1, [&] { Decide(place, 1); });
    cases.push_back(draw.as_given ? source : RandomlyTransformed(source, random));
  }
  return cases;
}

}  // namespace ninefold::bench
