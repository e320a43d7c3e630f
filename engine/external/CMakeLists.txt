ninefold_library(external ninefold_solvers absl::str_format ${CMAKE_DL_LIBS})
