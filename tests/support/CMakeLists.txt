ninefold_library(test_support ninefold_solvers GTest::gmock GTest::gtest_main)
target_compile_definitions(ninefold_test_support PUBLIC NINEFOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
