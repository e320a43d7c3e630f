ninefold_library(batch ninefold_solvers absl::function_ref TBB::tbb)
