include(GoogleTest)
add_custom_target(unit_tests)  # every C++ test, without the program

# Each folder mirrors one of the product's, and is one test program.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()

# What CI has the time to build under the sanitizers.
add_custom_target(sanitized_tests)
foreach(name core solvers batch canon rating lookahead explain se generate api io pipeline datasets)
  add_dependencies(sanitized_tests ${name}_test)
endforeach()
