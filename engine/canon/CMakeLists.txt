ninefold_library(canon ninefold_core absl::inlined_vector)
