ninefold_library(trials ninefold_solvers)

# The kernel is built for each instruction set that the solvers' kernels are, with their options.
foreach(isa portable avx2 avx512)
  if(TARGET ninefold_${isa})
    add_library(ninefold_sweep_${isa} OBJECT simd/sweep.cc)
    target_compile_definitions(ninefold_sweep_${isa} PRIVATE
      $<TARGET_PROPERTY:ninefold_${isa},COMPILE_DEFINITIONS>)
    target_compile_options(ninefold_sweep_${isa} PRIVATE
      $<TARGET_PROPERTY:ninefold_${isa},COMPILE_OPTIONS>)
    target_link_libraries(ninefold_sweep_${isa} PRIVATE ninefold_core)
    set_target_properties(ninefold_sweep_${isa} PROPERTIES UNITY_BUILD OFF)
    target_sources(ninefold_trials PRIVATE $<TARGET_OBJECTS:ninefold_sweep_${isa}>)
  endif()
endforeach()
target_compile_options(ninefold_trials PRIVATE $<$<CONFIG:Release>:-O3>)
