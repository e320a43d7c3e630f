ninefold_library(explain ninefold_batch ninefold_lookahead absl::inlined_vector)
target_compile_options(ninefold_explain PRIVATE $<$<CONFIG:Release>:-O3>)
