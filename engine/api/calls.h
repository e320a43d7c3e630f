// What the library's functions share. They throw where the engine returns a status, so that their
// users need nothing but the standard library.
#ifndef NINEFOLD_ENGINE_API_CALLS_H_
#define NINEFOLD_ENGINE_API_CALLS_H_

#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>
#include "engine/api/driver.h"
#include "ninefold/ninefold.h"

namespace ninefold {

template <class Options>
driver::Control ControlOf(const Options& options) {
  if (options.threads < 0 || options.threads > 1024) {
    throw std::invalid_argument("threads must be from 0 to 1024");
  }
  return {options.threads, options.stop};
}

inline void ThrowIfFailed(const absl::Status& status) {
  if (status.ok()) return;
  if (absl::IsCancelled(status)) {
    throw std::system_error(std::make_error_code(std::errc::operation_canceled));
  }
  const std::string message(status.message());
  if (absl::IsInvalidArgument(status)) throw std::invalid_argument(message);
  throw std::runtime_error(message);
}

inline Series SeriesOf(std::size_t count, const GenerateOptions& options) {
  const Criteria criteria = {.difficulty = options.difficulty,
                             .clues = options.clues,
                             .symmetry = options.symmetry,
                             .tier = options.tier,
                             .attempts = options.attempts,
                             .shared_grids = options.shared_grids,
                             .pattern = options.pattern,
                             .se = options.se};
  return {criteria, options.seed, options.skip, count};
}

// Room for the copies of that many items.
template <class Item>
std::vector<Item> RoomForCopies(std::size_t items, const ShuffleOptions& options) {
  if (options.copies == 0 || items > std::vector<Item>().max_size() / options.copies) {
    throw std::invalid_argument("copies must be at least 1, and fit in memory");
  }
  return std::vector<Item>(items * options.copies);
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_API_CALLS_H_
