ninefold_library(solvers ninefold_core)
# Timings are ratios to `reference`, whose speed otherwise moves 6% with where the linker puts it.
target_compile_options(ninefold_solvers PRIVATE -falign-functions=64)

# Builds the kernels for one instruction set. They are optimised in every build type, so that no
# inline function of another namespace is left behind with instructions that some CPUs lack.
function(ninefold_kernels isa bits)
  add_library(ninefold_${isa} OBJECT simd/build.cc)
  target_compile_definitions(ninefold_${isa} PRIVATE NINEFOLD_VECTOR_BITS=${bits})
  target_compile_options(ninefold_${isa} PRIVATE -O2 -Wno-psabi ${ARGN})
  target_link_libraries(ninefold_${isa} PRIVATE ninefold_core)
  set_target_properties(ninefold_${isa} PROPERTIES UNITY_BUILD OFF)
  target_sources(ninefold_solvers PRIVATE $<TARGET_OBJECTS:ninefold_${isa}>)
endfunction()

ninefold_kernels(portable 128)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # These lists match the checks in isa.cc.
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt -mtune=skylake-avx512)
  ninefold_kernels(avx2 256 ${avx2_flags})
  ninefold_kernels(avx512 512 ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
endif()
