// The functions that choose among a dataset's rows.
#include <algorithm>
#include <optional>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

#include "engine/batch/by_size.h"
#include "engine/core/errors.h"
#include "engine/datasets/duplicates/dedupe.h"
#include "engine/datasets/sampling/grouper.h"
#include "engine/datasets/sampling/sampler.h"
#include "engine/datasets/sampling/split.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"

namespace ninefold {
namespace {

std::vector<Fingerprint> ClassesOf(GridSpan puzzles, Match match, int threads) {
  std::vector<Fingerprint> classes(puzzles.size());
  RunInterruptibly(threads, [&](const driver::Control& control) {
    return driver::ForStretches(puzzles.size(), control, [&] {
      return [&, classifier = std::make_shared<Classifier>(match)](std::size_t first,
                                                                   std::size_t count) {
        std::ranges::copy(classifier->Classify(ViewsOf(puzzles.subspan(first, count))),
                          &classes[first]);
        return true;
      };
    });
  });
  return classes;
}

// Calls `work(i)` for each row in order, without the GIL.
template <class Work>
void ForEachInOrder(std::size_t size, Work work) {
  std::size_t next = 0;
  RunInterruptibly(1, [&](const driver::Control& control) {
    while (next < size && !control.stop.stop_requested()) work(next++);
    return next < size ? absl::CancelledError() : absl::OkStatus();
  });
}

void DedupeInto(const py::buffer& cells, const Notation& notation, const py::buffer& against,
                const Notation& against_notation, std::optional<Match> match, int threads,
                const py::buffer& kept_out) {
  const auto kept = ItemsOf<bool>(kept_out);
  Deduplicator deduplicator(match);
  const Matching& matching = deduplicator.matching();
  const auto excluded = ClassesOf(GridsOf(against, against_notation), matching.across, threads);
  ForEachInOrder(excluded.size(), [&](std::size_t i) { deduplicator.Exclude(excluded[i]); });
  const auto within = ClassesOf(GridsOf(cells, notation), matching.within, threads);
  const bool differ = !excluded.empty() && matching.across != matching.within;
  const auto across =
      differ ? ClassesOf(GridsOf(cells, notation), matching.across, threads) : within;
  ForEachInOrder(kept.size(),
                 [&](std::size_t i) { kept[i] = deduplicator.Keeps(within[i], across[i]); });
}

// Returns, for each part that is far from its share: how, whether one class is the cause, and
// whether the split is of no use.
std::vector<std::tuple<std::string, bool, bool>> SplitInto(
    const py::buffer& cells, const Notation& notation, const std::vector<double>& fractions,
    std::uint64_t seed, std::optional<Match> match, int threads, const py::buffer& parts_out) {
  const auto parts = ItemsOf<std::uint64_t>(parts_out);
  absl::StatusOr<Splitter> splitter = Splitter::Make(fractions, seed, match);
  RaiseIfError(splitter.status());
  const auto classes = ClassesOf(GridsOf(cells, notation), splitter->match(), threads);
  ForEachInOrder(parts.size(), [&](std::size_t i) { parts[i] = splitter->Deal(classes[i]); });
  std::vector<std::tuple<std::string, bool, bool>> imbalances;
  for (const Splitter::Imbalance& off : splitter->Imbalances()) {
    imbalances.emplace_back("part " + std::to_string(off.part) + " " + off.detail, off.large_class,
                            off.grave);
  }
  return imbalances;
}

// Each puzzle's group under `sample --by`. It is empty for a puzzle that has no rating.
std::vector<std::string> Groups(const py::buffer& cells, const Notation& notation,
                                const std::string& by, int threads) {
  const GridSpan puzzles = GridsOf(cells, notation);
  std::vector<std::string> groups(puzzles.size());
  RunInterruptibly(threads, [&](const driver::Control& control) {
    return driver::ForStretches(puzzles.size(), control, [&] {
      return [&, grouper = std::make_shared<Grouper>(by)](std::size_t first, std::size_t count) {
        const Chunk chunk = Chunk::Of(ViewsOf(puzzles.subspan(first, count)));
        if (!grouper->Start(chunk).ok()) return false;
        for (std::size_t i = 0; i < count && !control.stop.stop_requested(); ++i) {
          const std::string_view group = grouper->Of(i);
          groups[first + i] = grouper->LacksTier(i) ? "" : group;
        }
        return true;
      };
    });
  });
  return groups;
}

// Flags the `rows` of lowest rank in each group. Groups count from 0, and a row of -1 is in none.
void SampleInto(const py::buffer& groups_in, std::uint64_t rows, std::uint64_t seed,
                const py::buffer& drawn_out) {
  const auto groups = ItemsOf<const std::int64_t>(groups_in);
  const auto drawn = ItemsOf<bool>(drawn_out);
  std::vector<std::priority_queue<std::pair<std::uint64_t, std::size_t>>> heaps;
  ForEachInOrder(groups.size(), [&](std::size_t i) {
    drawn[i] = groups[i] >= 0;
    if (!drawn[i]) return;
    if (groups[i] >= std::ssize(heaps)) heaps.resize(groups[i] + 1);
    auto& heap = heaps[groups[i]];
    heap.emplace(SampleRank(seed, i), i);
    if (heap.size() <= rows) return;
    drawn[heap.top().second] = false;
    heap.pop();
  });
}

}  // namespace

void DefineDatasets(py::module_& module) {
  py::enum_<Match> matches(module, "Match");
  for (std::size_t i = 0; i < kMatchNames.size(); ++i) {
    matches.value(kMatchNames[i], static_cast<Match>(i));
  }
  module.def("dedupe", DedupeInto).def("split", SplitInto);
  module.def("groups", Groups).def("sample", SampleInto);
}

}  // namespace ninefold
