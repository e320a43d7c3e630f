ninefold_library(solvers ninefold_core)
target_link_libraries(ninefold_solvers PRIVATE CaDiCaL::cadical)
# Timings are ratios to `reference`, whose speed otherwise moves 6% with where the linker puts it.
target_compile_options(ninefold_solvers PRIVATE -falign-functions=64)

# Builds the kernels for one instruction set. They are optimised in every build type, so that no
# inline function of another namespace is left behind with instructions that some CPUs lack.
function(ninefold_kernel_object name source bits)
  add_library(${name} OBJECT ${source})
  target_compile_definitions(${name} PRIVATE NINEFOLD_VECTOR_BITS=${bits})
  target_compile_options(${name} PRIVATE -O2 -Wno-psabi ${ARGN})
  target_link_libraries(${name} PRIVATE ninefold_core)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_sources(ninefold_solvers PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

function(ninefold_kernels isa bits)
  ninefold_kernel_object(ninefold_${isa} simd/build.cc ${bits} ${ARGN})
  foreach(box 2x2 2x3 3x4 4x4)  # as in simd/new_sliced.h
    string(REGEX MATCH "(.)x(.)" box ${box})
    ninefold_kernel_object(ninefold_${isa}_${box} simd/sized.cc ${bits} ${ARGN})
    target_compile_definitions(ninefold_${isa}_${box} PRIVATE NINEFOLD_SHAPE=box_${box}
      NINEFOLD_BOX_ROWS=${CMAKE_MATCH_1} NINEFOLD_BOX_COLUMNS=${CMAKE_MATCH_2})
    # The linter learns nothing new from a second shape or instruction set, and the sanitizers
    # nothing from a second instruction set.
    if(NOT ${isa}_${box} STREQUAL portable_3x4)
      set_target_properties(ninefold_${isa}_${box} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    endif()
    if(NOT isa STREQUAL portable)
      target_compile_options(ninefold_${isa}_${box} PRIVATE $<$<CONFIG:Sanitize>:-fno-sanitize=all>)
    endif()
  endforeach()
endfunction()

ninefold_kernels(portable 128)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # These lists match the checks in isa.cc.
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt -mtune=skylake-avx512)
  ninefold_kernels(avx2 256 ${avx2_flags})
  ninefold_kernels(avx512 512 ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
endif()
