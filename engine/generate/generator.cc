// Puzzle i is the first of attempts (i, 0), (i, 1), ... that meets the recipe. Attempts do not
// depend on each other, so this file is free to run them in whatever rounds fill the machine.
#include "engine/generate/generator.h"

#include <algorithm>
#include <deque>
#include <limits>
#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/batch/parallel.h"
#include "engine/core/errors.h"
#include "engine/generate/workshop.h"

namespace ninefold {
namespace {

class Scheduler {
 public:
  Scheduler(const Series& series, const Recipe& recipe)
      : series_(series),
        recipe_(recipe),
        round_size_(std::min(ThreadCount(), CoreCount()) * Workshop::BatchSize(recipe)) {}

  absl::Status Run(const GeneratedSink& sink) {
    while (delivered_ < series_.count) {
      PlanRound();
      RunRound();
      NINEFOLD_RETURN_IF_ERROR(Deliver(sink));
    }
    return absl::OkStatus();
  }

 private:
  struct Slot {
    std::uint64_t tries = 0;
    std::optional<Generated> result;
  };

  // The rarer success has been, the more attempts each puzzle gets at once. The earliest puzzles
  // come first, so a hopeless request fails after one puzzle's attempts.
  void PlanRound() {
    const std::uint64_t each = std::max<std::uint64_t>(1, tries_ / (successes_ + 1) / 2);
    const std::uint64_t most_slots = std::min(series_.count - delivered_, 4 * round_size_);
    round_.clear();
    for (std::size_t i = 0; i < most_slots && round_.size() < round_size_; ++i) {
      if (i == slots_.size()) slots_.emplace_back();
      Slot& slot = slots_[i];
      if (slot.result) continue;
      const std::uint64_t tries =
          std::min({each, recipe_.attempts - slot.tries, round_size_ - round_.size()});
      for (std::uint64_t k = 0; k < tries; ++k) {
        round_.push_back({.number = FirstNumber() + i, .retry = slot.tries++, .result = {}});
      }
    }
  }

  void RunRound() {
    ShareOut(round_.size(), [&](const NextSlice& next) {
      Workshop workshop(recipe_, series_.seed, series_.isa);
      for (std::size_t begin = 0, end = 0; next(begin, end);) {
        workshop.Run(absl::MakeSpan(round_).subspan(begin, end - begin));
      }
    });
    tries_ += round_.size();
    for (const CarvingAttempt& attempt : round_) {
      if (!attempt.result) continue;
      ++successes_;
      Slot& slot = slots_[attempt.number - FirstNumber()];
      if (!slot.result) slot.result = attempt.result;
    }
  }

  absl::Status Deliver(const GeneratedSink& sink) {
    ready_.clear();
    for (; !slots_.empty() && slots_.front().result; slots_.pop_front()) {
      ready_.push_back(*slots_.front().result);
    }
    delivered_ += ready_.size();
    NINEFOLD_RETURN_IF_ERROR(sink(ready_));
    if (slots_.empty() || slots_.front().tries < recipe_.attempts) return absl::OkStatus();
    return absl::ResourceExhaustedError(
        absl::StrCat("such puzzles are out of practical reach: ", recipe_.attempts,
                     " grids gave none for puzzle ", FirstNumber(),
                     "; widen the request, or allow more attempts"));
  }

  std::uint64_t FirstNumber() const { return series_.skip + delivered_; }

  const Series& series_;
  const Recipe& recipe_;
  std::uint64_t round_size_;
  std::deque<Slot> slots_;  // the puzzles from FirstNumber() on
  std::vector<CarvingAttempt> round_;
  std::vector<Generated> ready_;
  std::uint64_t delivered_ = 0;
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
  NINEFOLD_RETURN_IF_ERROR(Generate(series, [&](absl::Span<const Generated> some) {
    all.insert(all.end(), some.begin(), some.end());
    return absl::OkStatus();
  }));
  return all;
}

}  // namespace ninefold
