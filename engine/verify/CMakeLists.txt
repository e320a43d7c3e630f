find_package(Threads REQUIRED)
ninefold_library(verify ninefold_external ninefold_batch ninefold_generate Threads::Threads)
