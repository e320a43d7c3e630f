ninefold_library(harness ninefold_process ninefold_batch ninefold_io ${CMAKE_DL_LIBS})
