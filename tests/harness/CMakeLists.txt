ninefold_test(harness ninefold_harness)
add_dependencies(harness_test example_plugin)
target_compile_definitions(harness_test PRIVATE EXAMPLE_PLUGIN="$<TARGET_FILE:example_plugin>")
