ninefold_library(se ninefold_explain)
