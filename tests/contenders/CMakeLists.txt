ninefold_test(contenders ninefold_contenders)
add_dependencies(contenders_test example_plugin)
target_compile_definitions(contenders_test PRIVATE EXAMPLE_PLUGIN="$<TARGET_FILE:example_plugin>")
