// What sized.cc is compiled into, for each shape of box other than 3x3.
#ifndef NINEFOLD_ENGINE_SOLVERS_SIMD_NEW_SLICED_H_
#define NINEFOLD_ENGINE_SOLVERS_SIMD_NEW_SLICED_H_

#include "engine/solvers/kernels.h"
#include "engine/solvers/simd/target.h"

namespace ninefold::NINEFOLD_ISA {

template <int kBoxRows, int kBoxColumns>
LaneKernel* NewSliced();

// This list matches the one in CMakeLists.txt.
template <>
LaneKernel* NewSliced<2, 2>();
template <>
LaneKernel* NewSliced<2, 3>();
template <>
LaneKernel* NewSliced<3, 4>();
template <>
LaneKernel* NewSliced<4, 4>();

inline LaneKernel* NewSlicedOfOtherSize(int rows, int columns) {
  if (rows == 2 && columns == 2) return NewSliced<2, 2>();
  if (rows == 2 && columns == 3) return NewSliced<2, 3>();
  if (rows == 3 && columns == 4) return NewSliced<3, 4>();
  return rows == 4 && columns == 4 ? NewSliced<4, 4>() : nullptr;
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SIMD_NEW_SLICED_H_
