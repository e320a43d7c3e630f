#include "engine/batch/parallel.h"

#include <algorithm>
#include <atomic>

#include "tbb/parallel_for.h"

namespace ninefold {

void ShareOut(std::size_t size, const std::function<void(const NextSlice& next)>& work,
              std::size_t longest_slice) {
  if (size == 0) return;
  const std::size_t threads = std::min<std::size_t>(ThreadCount(), size);
  const std::size_t rounds = (size - 1) / (threads * longest_slice) + 1;
  const std::size_t length = (size - 1) / (threads * rounds) + 1;
  std::atomic<std::size_t> taken = 0;
  const NextSlice next = [&](std::size_t& begin, std::size_t& end) {
    begin = taken.fetch_add(length);
    end = std::min(begin + length, size);
    return begin < size;
  };
  tbb::parallel_for(std::size_t{0}, threads, [&](std::size_t /*thread*/) {
    if (taken < size) work(next);
  });
}

}  // namespace ninefold
