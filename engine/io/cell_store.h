// Copies of grids that stay where they are, in memory that is kept when the store is cleared.
#ifndef NINEFOLD_ENGINE_IO_CELL_STORE_H_
#define NINEFOLD_ENGINE_IO_CELL_STORE_H_

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <utility>
#include <vector>

#include "engine/core/any_grid.h"

namespace ninefold {

class CellStore {
 public:
  GridView Keep(GridView grid) {
    if (used_ + grid.size() > kBlock) {
      used_ = 0;
      if (++blocks_used_ > blocks_.size()) {
        blocks_.push_back(std::make_unique_for_overwrite<std::uint8_t[]>(kBlock));
      }
    }
    std::uint8_t* const cells =
        &blocks_[blocks_used_ - 1][std::exchange(used_, used_ + grid.size())];
    std::memcpy(cells, grid.data(), grid.size());
    return {grid.geometry(), cells};
  }

  void Clear() {
    blocks_used_ = 0;
    used_ = kBlock;
  }

 private:
  static constexpr std::size_t kBlock = 8192;

  std::vector<std::unique_ptr<std::uint8_t[]>> blocks_;
  std::size_t blocks_used_ = 0;
  std::size_t used_ = kBlock;  // of the last of those
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_CELL_STORE_H_
