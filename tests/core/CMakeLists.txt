ninefold_test(core ninefold_core)
