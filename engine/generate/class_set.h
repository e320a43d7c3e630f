// An exact set of equivalence classes that seldom needs a canonical form, which would cost half as
// much as finding the puzzle. A hash that no transform changes tells most classes apart.
#ifndef NINEFOLD_ENGINE_GENERATE_CLASS_SET_H_
#define NINEFOLD_ENGINE_GENERATE_CLASS_SET_H_

#include <cstdint>
#include <set>
#include <unordered_map>

#include "ninefold/types.h"

namespace ninefold {

// Equivalent grids have the same hash.
std::uint64_t ClassHash(const Grid& grid);

class ClassSet {
 public:
  // Returns whether the grid's class is new. `hash` is its ClassHash.
  bool Insert(const Grid& grid, std::uint64_t hash);
  bool Insert(const Grid& grid) { return Insert(grid, ClassHash(grid)); }

 private:
  struct First {
    Grid grid;
    bool in_forms;
  };

  std::unordered_map<std::uint64_t, First> first_of_hash_;
  std::set<Grid> forms_;  // of the grids that share a hash with another
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_CLASS_SET_H_
