ninefold_library(lookahead ninefold_solvers)

ninefold_kernel_objects(lookahead simd/sweep.cc)
target_compile_options(ninefold_lookahead PRIVATE $<$<CONFIG:Release>:-O3>)
