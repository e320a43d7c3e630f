// The kernels are written once and compiled once for each instruction set, each time into the
// namespace that NINEFOLD_ISA names. This header brings in that instruction set's primitives.
//
// The linker keeps one copy of an inline function, whatever flags it was compiled with. So kernel
// code stays in its own namespace and calls only such outside functions as always get inlined.
#ifndef NINEFOLD_ENGINE_SOLVERS_SIMD_TARGET_H_
#define NINEFOLD_ENGINE_SOLVERS_SIMD_TARGET_H_

#define NINEFOLD_INLINE inline __attribute__((always_inline))
#define NINEFOLD_NOINLINE __attribute__((noinline))
#define NINEFOLD_UNROLL _Pragma("GCC unroll 16")

#ifndef NINEFOLD_SHAPE  // see sliced/shape.h
#define NINEFOLD_SHAPE box_3x3
#define NINEFOLD_BOX_ROWS 3
#define NINEFOLD_BOX_COLUMNS 3
#endif

// For a loop over a box that would make too much code of a large one.
#if NINEFOLD_BOX_ROWS * NINEFOLD_BOX_COLUMNS <= 9
#define NINEFOLD_UNROLL_SMALL NINEFOLD_UNROLL
#else
#define NINEFOLD_UNROLL_SMALL
#endif

#if NINEFOLD_VECTOR_BITS == 512
#define NINEFOLD_ISA avx512
#include "engine/solvers/simd/avx512.h"
#include "engine/solvers/simd/words_256.h"
#elif NINEFOLD_VECTOR_BITS == 256
#define NINEFOLD_ISA avx2
#include "engine/solvers/simd/avx2.h"
#include "engine/solvers/simd/words_256.h"
#else
#define NINEFOLD_ISA portable
#include "engine/solvers/simd/portable.h"
#include "engine/solvers/simd/words_portable.h"
#endif

#endif  // NINEFOLD_ENGINE_SOLVERS_SIMD_TARGET_H_
