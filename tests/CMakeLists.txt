include(GoogleTest)
add_custom_target(unit_tests)  # every C++ test, without the program

# Each folder mirrors one of the product's, and is one test program.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
