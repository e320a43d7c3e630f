ninefold_library(contenders ninefold_process ninefold_batch ${CMAKE_DL_LIBS})
