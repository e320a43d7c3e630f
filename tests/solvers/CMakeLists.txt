ninefold_test(solvers ninefold_solvers)

if(TARGET ninefold_avx2 AND NOT CMAKE_BUILD_TYPE STREQUAL Sanitize)
  foreach(isa avx2 avx512)
    set(objects ${isa} ${isa}_2x2 ${isa}_2x3 ${isa}_3x4 ${isa}_4x4)
    list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:ninefold_\\0>")
    add_test(NAME kernels.${isa}_exports_only_its_own_names COMMAND
      ${CMAKE_CURRENT_SOURCE_DIR}/check_exports ${isa} ${objects})
  endforeach()
endif()
