// Partial moves are listed in order, finished a block at a time on every thread, and sifted in
// order again:
//
//    puzzles -> partial moves -> neighbours -> new classes -> the sink, and the next round
//               serial           parallel      serial
#include "engine/generate/vicinity.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/batch/parallel.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/generate/class_set.h"

namespace ninefold {
namespace {

double Combinations(double among, std::uint64_t chosen) {
  double ways = 1;
  for (std::uint64_t i = 0; i < chosen && ways > 0; ++i) ways *= (among - i) / (i + 1);
  return ways;
}

class VicinitySearch {
 public:
  VicinitySearch(const VicinityRequest& request, const VicinitySink& sink)
      : request_(request), sink_(sink) {}

  absl::Status Run(absl::Span<const Grid> puzzles) {
    for (const Grid& puzzle : puzzles) {
      if (classes_.Insert(puzzle)) next_parents_.push_back(puzzle);
    }
    for (; round_ <= request_.rounds && !next_parents_.empty(); ++round_) {
      parents_ = std::exchange(next_parents_, {});
      NINEFOLD_RETURN_IF_ERROR(RunRound());
    }
    return absl::OkStatus();
  }

 private:
  // Partial moves for one task, and tasks for each thread in a block.
  static constexpr std::size_t kTaskSize = 128;
  static constexpr std::size_t kTasksPerThread = 8;

  struct Task {
    std::vector<Neighbour> neighbours;
    std::vector<std::uint64_t> hashes;
  };

  absl::Status RunRound() {
    const std::size_t block = kTaskSize * kTasksPerThread * std::min(ThreadCount(), CoreCount());
    absl::Status status;
    const auto take = [&](const PartialMove& partial) {
      partials_.push_back(partial);
      if (partials_.size() == block) status = RunBlock(partial.parent - parents_.data());
      return status.ok();
    };
    for (const Grid& parent : parents_) {
      if (!ForEachPartialMove(parent, request_.move, take)) return status;
    }
    return RunBlock(parents_.size());
  }

  absl::Status RunBlock(std::size_t parents_done) {
    std::vector<Task> tasks((partials_.size() + kTaskSize - 1) / kTaskSize);
    const auto work = [&](const NextSlice& next) {
      NeighbourFinder finder(request_.isa);
      for (std::size_t i = 0, end = 0; next(i, end);) {
        tasks[i] =
            RunTask(absl::MakeConstSpan(partials_).subspan(i * kTaskSize, kTaskSize), finder);
      }
    };
    ShareOut(tasks.size(), work, /*longest_slice=*/1);
    partials_.clear();
    for (auto& [neighbours, hashes] : tasks) {
      std::size_t kept = 0;
      for (std::size_t i = 0; i < neighbours.size(); ++i) {
        classes_.Prefetch(hashes[std::min(i + 8, hashes.size() - 1)]);
        if (!classes_.Insert(neighbours[i].puzzle, hashes[i])) continue;
        if (round_ < request_.rounds) next_parents_.push_back(neighbours[i].puzzle);
        neighbours[kept++] = neighbours[i];
      }
      NINEFOLD_RETURN_IF_ERROR(
          sink_({{neighbours.data(), kept}, round_, 1.0 * parents_done / parents_.size()}));
    }
    return absl::OkStatus();
  }

  Task RunTask(absl::Span<const PartialMove> partials, NeighbourFinder& finder) const {
    Task task = {finder.Finish(partials, request_.move), {}};
    if (request_.minimal) {
      std::vector<Neighbour> minimized = task.neighbours;
      finder.Minimize(absl::MakeSpan(minimized), OrbitsOf(Symmetry::kNone));
      std::size_t kept = 0;
      for (std::size_t i = 0; i < minimized.size(); ++i) {
        if (minimized[i].puzzle == task.neighbours[i].puzzle) {
          task.neighbours[kept++] = minimized[i];
        }
      }
      task.neighbours.resize(kept);
    }
    for (const Neighbour& one : task.neighbours) task.hashes.push_back(ClassHash(one.puzzle));
    return task;
  }

  const VicinityRequest& request_;
  const VicinitySink& sink_;
  ClassSet classes_;
  std::uint64_t round_ = 1;
  std::vector<Grid> parents_;
  std::vector<Grid> next_parents_;
  std::vector<PartialMove> partials_;
};

}  // namespace

absl::Status CheckVicinityRequest(absl::Span<const Grid> puzzles, const VicinityRequest& request) {
  constexpr double kDigitsOfABlank = 4;  // in a minimal puzzle, on average
  const auto [remove, add, same_pattern] = request.move;
  if (request.rounds == 0) return absl::InvalidArgumentError("rounds must be at least 1");
  if (remove > kCells || add > kCells || remove + add == 0) {
    return absl::InvalidArgumentError("remove and add must be from 0 to 81, and not both 0");
  }
  if (same_pattern && add > remove) {
    return absl::InvalidArgumentError("a move in the same pattern cannot add more than it removes");
  }
  for (const Grid& puzzle : puzzles) {
    const int clues = CountGivens(puzzle);
    const double cells = remove + (same_pattern ? 0 : kCells - clues);
    const double grids =
        Combinations(clues, remove) * Combinations(cells, add) * std::pow(kDigitsOfABlank, add);
    if (grids <= request.max_grids) continue;
    return absl::InvalidArgumentError(absl::StrFormat(
        "{-%d+%d} makes about %.1e grids of one puzzle with %d clues, and the limit is %.1e; "
        "take several rounds of a smaller move, or raise --max-grids",
        remove, add, grids, clues, request.max_grids));
  }
  return absl::OkStatus();
}

absl::Status SearchVicinity(absl::Span<const Grid> puzzles, const VicinityRequest& request,
                            const VicinitySink& sink) {
  NINEFOLD_RETURN_IF_ERROR(CheckVicinityRequest(puzzles, request));
  return VicinitySearch(request, sink).Run(puzzles);
}

}  // namespace ninefold
