// Grids of any size: a byte for each cell in row order, with 0 for a blank. A Grid converts to each
// of these.
#ifndef NINEFOLD_ENGINE_CORE_ANY_GRID_H_
#define NINEFOLD_ENGINE_CORE_ANY_GRID_H_

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <vector>

#include "absl/types/span.h"
#include "engine/core/box_shape.h"
#include "ninefold/types.h"

namespace ninefold {

// NOLINTBEGIN(google-explicit-constructor)

// Cells that lie elsewhere.
class GridView {
 public:
  using value_type = std::uint8_t;

  constexpr GridView() = default;  // of no grid
  constexpr GridView(const Grid& grid) : cells_(grid.data()) {}
  constexpr GridView(Geometry geometry, const std::uint8_t* cells)
      : cells_(cells), geometry_(geometry) {}

  constexpr Geometry geometry() const { return geometry_; }
  constexpr int size() const { return geometry_.cells(); }
  constexpr const std::uint8_t* data() const { return cells_; }
  constexpr const std::uint8_t* begin() const { return cells_; }
  constexpr const std::uint8_t* end() const { return cells_ + size(); }
  constexpr std::uint8_t operator[](int cell) const { return cells_[cell]; }

  // Only if the geometry is the classic one.
  const Grid& classic() const { return *reinterpret_cast<const Grid*>(cells_); }

 private:
  const std::uint8_t* cells_ = nullptr;
  Geometry geometry_ = {};
};

// Owns its cells. Up to 9x9 it allocates nothing.
class AnyGrid {
 public:
  AnyGrid() = default;
  AnyGrid(const Grid& grid) : small_(grid) {}
  explicit AnyGrid(Geometry geometry)  // blank
      : geometry_(geometry), large_(IsLarge() ? size() : 0) {}
  explicit AnyGrid(GridView grid) : AnyGrid(grid.geometry()) { std::ranges::copy(grid, begin()); }

  operator GridView() const { return {geometry_, begin()}; }

  Geometry geometry() const { return geometry_; }
  int size() const { return geometry_.cells(); }
  std::uint8_t* begin() { return IsLarge() ? large_.data() : small_.data(); }
  const std::uint8_t* begin() const { return IsLarge() ? large_.data() : small_.data(); }
  std::uint8_t* end() { return begin() + size(); }
  const std::uint8_t* end() const { return begin() + size(); }
  std::uint8_t& operator[](int cell) { return begin()[cell]; }
  std::uint8_t operator[](int cell) const { return begin()[cell]; }

  // Only if the geometry is the classic one.
  const Grid& classic() const { return small_; }
  // Makes it so, for a caller that then sets every cell.
  Grid& MakeClassic() {
    geometry_ = {};
    return small_;
  }

 private:
  bool IsLarge() const { return geometry_.side() > 9; }

  Geometry geometry_ = {};
  Grid small_ = {};
  std::vector<std::uint8_t> large_;
};

inline bool operator==(GridView a, GridView b) {
  return a.geometry() == b.geometry() && std::memcmp(a.data(), b.data(), a.size()) == 0;
}

// Grids of one geometry that lie one after another.
class GridSpan {
 public:
  GridSpan() = default;
  GridSpan(Geometry geometry, const std::uint8_t* cells, std::size_t size)
      : cells_(cells), size_(size), geometry_(geometry) {}
  GridSpan(const Grid* grids, std::size_t size)
      : GridSpan({}, reinterpret_cast<const std::uint8_t*>(grids), size) {}
  GridSpan(std::initializer_list<Grid> grids) : GridSpan(grids.begin(), grids.size()) {}
  template <std::convertible_to<absl::Span<const Grid>> Grids>
  GridSpan(const Grids& grids) : GridSpan(std::data(grids), std::size(grids)) {}
  explicit GridSpan(GridView grid) : GridSpan(grid.geometry(), grid.data(), 1) {}

  Geometry geometry() const { return geometry_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const std::uint8_t* data() const { return cells_; }
  GridView operator[](std::size_t i) const { return {geometry_, cells_ + i * geometry_.cells()}; }
  GridSpan subspan(std::size_t first, std::size_t count = SIZE_MAX) const {
    return {geometry_, (*this)[first].data(), std::min(count, size_ - first)};
  }

  // Only if the geometry is the classic one.
  absl::Span<const Grid> classic() const { return {reinterpret_cast<const Grid*>(cells_), size_}; }

 private:
  const std::uint8_t* cells_ = nullptr;
  std::size_t size_ = 0;
  Geometry geometry_ = {};
};

// Owns such grids.
class GridList {
 public:
  GridList() = default;
  explicit GridList(Geometry geometry) : geometry_(geometry) {}
  explicit GridList(GridSpan grids)
      : geometry_(grids.geometry()), cells_(grids.data(), grids[grids.size()].data()) {}
  GridList(const std::vector<Grid>& grids) : GridList(GridSpan(grids)) {}
  GridList(std::initializer_list<Grid> grids) : GridList(GridSpan(grids)) {}

  operator GridSpan() const { return {geometry_, cells_.data(), size()}; }

  Geometry geometry() const { return geometry_; }
  std::size_t size() const { return cells_.size() / geometry_.cells(); }
  bool empty() const { return cells_.empty(); }
  GridView operator[](std::size_t i) const { return {geometry_, &cells_[i * geometry_.cells()]}; }
  std::uint8_t* CellsOf(std::size_t i) { return &cells_[i * geometry_.cells()]; }
  // Only if the geometry is the classic one.
  absl::Span<const Grid> classic() const { return GridSpan{*this}.classic(); }

  // The first grid sets the geometry, and the others must have it.
  void push_back(GridView grid) {
    if (empty()) geometry_ = grid.geometry();
    cells_.insert(cells_.end(), grid.begin(), grid.end());
  }
  void resize(std::size_t size) { cells_.resize(size * geometry_.cells()); }
  void clear() { cells_.clear(); }

 private:
  Geometry geometry_ = {};
  std::vector<std::uint8_t> cells_;
};

// NOLINTEND(google-explicit-constructor)

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_ANY_GRID_H_
