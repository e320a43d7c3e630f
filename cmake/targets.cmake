# Declares the current folder's sources as the static library ninefold_NAME, which links ARGN.
function(ninefold_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cc)
  add_library(ninefold_${name} STATIC ${sources})
  target_include_directories(ninefold_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(ninefold_${name} PUBLIC ${ARGN})
endfunction()

# Declares the current folder's *_test.cc as the test program NAME_test, which links ARGN.
function(ninefold_test name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cc)
  add_executable(${name}_test ${sources})
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_compile_options(${name}_test PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(${name}_test PRIVATE ninefold_test_support ${ARGN})
  add_dependencies(unit_tests ${name}_test)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()
