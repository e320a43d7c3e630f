ninefold_library(rating ninefold_batch ninefold_canon)
ninefold_kernel_objects(rating simd/techniques.cc)
