# One solver with faults that can be switched on, as a program and as a plugin.
add_executable(faulty_program faulty.cc)
add_library(faulty_plugin MODULE faulty.cc)
set_target_properties(faulty_program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(faulty_program PRIVATE ninefold_core)
target_link_libraries(faulty_plugin PRIVATE ninefold_core)

add_library(sized_plugin MODULE sized_plugin.cc)
target_link_libraries(sized_plugin PRIVATE ninefold_core)
