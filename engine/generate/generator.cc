// Puzzle i is the first of attempts (i, 0), (i, 1), ... that meets the recipe. Attempts do not
// depend on each other, so this file is free to run them in whatever rounds fill the machine. Where
// they search, two may end at equivalent puzzles, and the later one then counts as failed.
#include "engine/generate/generator.h"

#include <algorithm>
#include <deque>
#include <limits>
#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/batch/parallel.h"
#include "engine/core/errors.h"
#include "engine/generate/class_set.h"
#include "engine/generate/generator_batch.h"

namespace ninefold {
namespace {

class Scheduler {
 public:
  Scheduler(const Series& series, const Recipe& recipe)
      : series_(series),
        recipe_(recipe),
        round_size_(std::min(ThreadCount(), CoreCount()) * GeneratorBatch::Size(recipe)),
        next_number_(MayRepeat(recipe) ? 0 : series.skip) {}

  absl::Status Run(const GeneratedSink& sink) {
    while (series_.count > 0 && Left() > 0) {
      PlanRound();
      RunRound();
      NINEFOLD_RETURN_IF_ERROR(Deliver(sink));
    }
    return absl::OkStatus();
  }

 private:
  struct Slot {
    std::uint64_t tries = 0;
    std::optional<AnyGenerated> result;
  };

  // Where searches often meet, a puzzle depends on those before it, so skipped ones are made too.
  static bool MayRepeat(const Recipe& recipe) {
    return recipe.pattern != 0 || (recipe.few_clues && recipe.difficulty.most_clues < 19);
  }

  // The rarer success has been, the more attempts each puzzle gets at once. The earliest puzzles
  // come first, so a hopeless request fails after one puzzle's attempts.
  void PlanRound() {
    const std::uint64_t each = std::max<std::uint64_t>(1, tries_ / (successes_ + 1) / 2);
    const std::uint64_t most_slots = std::min(Left(), 4 * round_size_);
    round_.clear();
    for (std::size_t i = 0; i < most_slots && round_.size() < round_size_; ++i) {
      if (i == slots_.size()) slots_.emplace_back();
      Slot& slot = slots_[i];
      if (slot.result) continue;
      const std::uint64_t tries =
          std::min({each, recipe_.attempts - slot.tries, round_size_ - round_.size()});
      for (std::uint64_t k = 0; k < tries; ++k) {
        round_.push_back({.number = next_number_ + i, .retry = slot.tries++, .result = {}});
      }
    }
  }

  void RunRound() {
    ShareOut(
        round_.size(),
        [&](const NextSlice& next) {
          GeneratorBatch batch(recipe_, series_.seed, series_.isa);
          for (std::size_t begin = 0, end = 0; next(begin, end);) {
            batch.Run(absl::MakeSpan(round_).subspan(begin, end - begin));
          }
        },
        recipe_.searches ? 1 : kLongestSlice);
    tries_ += round_.size();
    for (const GeneratorAttempt& attempt : round_) {
      if (!attempt.result) continue;
      ++successes_;
      Slot& slot = slots_[attempt.number - next_number_];
      if (!slot.result) slot = {attempt.retry + 1, attempt.result};
    }
  }

  absl::Status Deliver(const GeneratedSink& sink) {
    ready_.clear();
    for (; !slots_.empty() && slots_.front().result; slots_.pop_front()) {
      std::optional<AnyGenerated>& result = slots_.front().result;
      if (recipe_.searches && !classes_.Insert(result->puzzle.classic())) {
        result.reset();
        break;
      }
      if (next_number_++ >= series_.skip) ready_.push_back(*result);
    }
    NINEFOLD_RETURN_IF_ERROR(sink(ready_));
    if (slots_.empty() || slots_.front().tries < recipe_.attempts) return absl::OkStatus();
    return absl::ResourceExhaustedError(
        absl::StrCat("such puzzles are out of practical reach: ", recipe_.attempts,
                     recipe_.searches ? " searches gave no new one" : " grids gave none",
                     " for puzzle ", next_number_, "; widen the request, or allow more attempts",
                     series_.criteria.shared_grids ? ", or do not share grids" : ""));
  }

  std::uint64_t Left() const { return series_.skip + series_.count - next_number_; }

  const Series& series_;
  const Recipe& recipe_;
  std::uint64_t round_size_;
  std::uint64_t next_number_;
  std::deque<Slot> slots_;  // the puzzles from next_number_ on
  std::vector<GeneratorAttempt> round_;
  std::vector<AnyGenerated> ready_;
  ClassSet classes_;
  std::uint64_t tries_ = 0;
  std::uint64_t successes_ = 0;
};

}  // namespace

absl::Status Generate(const Series& series, const GeneratedSink& sink) {
  NINEFOLD_ASSIGN_OR_RETURN(const Recipe recipe, MakeRecipe(series.criteria));
  if (series.count > std::numeric_limits<std::uint64_t>::max() - series.skip) {
    return absl::InvalidArgumentError("the skip and the count must add up to less than 2^64");
  }
  return Scheduler(series, recipe).Run(sink);
}

absl::StatusOr<std::vector<Generated>> Generate(const Series& series) {
  std::vector<Generated> all;
  NINEFOLD_RETURN_IF_ERROR(Generate(series, [&](absl::Span<const AnyGenerated> some) {
    for (const auto& [puzzle, solution, status] : some) {
      all.push_back({puzzle.classic(), solution.classic(), status});
    }
    return absl::OkStatus();
  }));
  return all;
}

}  // namespace ninefold
