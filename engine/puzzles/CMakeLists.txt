ninefold_library(puzzles ninefold_batch absl::inlined_vector)
