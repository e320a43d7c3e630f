ninefold_library(batch ninefold_solvers TBB::tbb)
