ninefold_test(lookahead ninefold_lookahead ninefold_batch)

add_executable(plain_depth plain_depth.cc)
set_target_properties(plain_depth PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(plain_depth PRIVATE ninefold_core)

if(TARGET ninefold_sweep_avx2 AND NOT CMAKE_BUILD_TYPE STREQUAL Sanitize)
  foreach(isa avx2 avx512)
    add_test(NAME sweep.${isa}_exports_only_its_own_names COMMAND
      ${PROJECT_SOURCE_DIR}/tests/solvers/check_exports ${isa} $<TARGET_OBJECTS:ninefold_sweep_${isa}>)
  endforeach()
endif()
