ninefold_library(bench ninefold_harness ninefold_generate ninefold_pipeline ninefold_report)
target_link_libraries(ninefold_bench PRIVATE nlohmann_json::nlohmann_json)

# Once now, for the tools that read sources without building, and again with every build.
set(commit_file ${CMAKE_CURRENT_BINARY_DIR}/commit.cc)
set(write_commit ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${commit_file}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/commit.cmake)
execute_process(COMMAND ${write_commit})
add_custom_target(ninefold_commit COMMAND ${write_commit} BYPRODUCTS ${commit_file} VERBATIM)
add_dependencies(ninefold_bench ninefold_commit)
target_sources(ninefold_bench PRIVATE ${commit_file})
set_source_files_properties(${commit_file} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB micro CONFIGURE_DEPENDS micro/*.cc)
add_executable(ninefold_benchmarks ${micro})
target_link_libraries(ninefold_benchmarks PRIVATE ninefold_bench benchmark::benchmark)

add_executable(ninefold_fit fit/main.cc)
target_compile_options(ninefold_fit PRIVATE -Wno-psabi)
target_link_libraries(ninefold_fit PRIVATE ninefold_io)
