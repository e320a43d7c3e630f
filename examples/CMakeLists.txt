# examples/program.py needs no build.
enable_language(C)
add_library(example_plugin MODULE plugin.c)
target_include_directories(example_plugin PRIVATE ${PROJECT_SOURCE_DIR}/include)
set_target_properties(example_plugin PROPERTIES PREFIX "" OUTPUT_NAME plugin)
