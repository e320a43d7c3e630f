// An exact set of equivalence classes that seldom needs a canonical form, which would cost half as
// much as finding the puzzle. A hash that no transform changes tells most classes apart.
#ifndef NINEFOLD_ENGINE_GENERATE_CLASS_SET_H_
#define NINEFOLD_ENGINE_GENERATE_CLASS_SET_H_

#include <cstdint>

#include "engine/core/first_seen.h"
#include "ninefold/types.h"

namespace ninefold {

// Equivalent grids have the same hash.
std::uint64_t ClassHash(const Grid& grid);

class ClassSet {
 public:
  // Returns whether the grid's class is new. `hash` is its ClassHash.
  bool Insert(const Grid& grid, std::uint64_t hash);
  bool Insert(const Grid& grid) { return Insert(grid, ClassHash(grid)); }

  // Starts to load what a later Insert will need.
  void Prefetch(std::uint64_t hash) const { first_of_hash_.Prefetch({hash, hash}); }

 private:
  FirstSeen<Grid> first_of_hash_;
  FirstSeen<> forms_;  // of the grids that share a hash with another
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_CLASS_SET_H_
