ninefold_test(external ninefold_external)
add_dependencies(external_test example_plugin)
target_compile_definitions(external_test PRIVATE EXAMPLE_PLUGIN="$<TARGET_FILE:example_plugin>")
