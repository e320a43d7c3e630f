ninefold_test(solvers ninefold_solvers)

if(TARGET ninefold_avx2 AND NOT CMAKE_BUILD_TYPE STREQUAL Sanitize)
  foreach(isa avx2 avx512)
    add_test(NAME kernels.${isa}_exports_only_its_own_names COMMAND
      ${CMAKE_CURRENT_SOURCE_DIR}/check_exports ${isa} $<TARGET_OBJECTS:ninefold_${isa}>)
  endforeach()
endif()
