file(GLOB sources CONFIGURE_DEPENDS *.cc commands/*.cc)
add_executable(ninefold_cli ${sources})
set_target_properties(ninefold_cli PROPERTIES OUTPUT_NAME ninefold)
target_compile_definitions(ninefold_cli PRIVATE NINEFOLD_VERSION="${PROJECT_VERSION}")
target_link_libraries(ninefold_cli PRIVATE CLI11::CLI11 ninefold_batch)
set_source_files_properties(main.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(ninefold_cli PRIVATE ninefold_bench ninefold_play ninefold_scoring
  ninefold_verify)

include(${PROJECT_SOURCE_DIR}/cmake/quick_start.cmake)
ninefold_quick_start(ninefold_cli)
