# What must hold for any bytes. The io tests apply it to seeded damage, and libFuzzer to its own.
add_library(ninefold_reader_checks STATIC reader_checks.cc)
target_link_libraries(ninefold_reader_checks PUBLIC ninefold_io)

option(NINEFOLD_FUZZ "Build the libFuzzer target; see docs/pipeline.md" OFF)
if(NINEFOLD_FUZZ)
  add_executable(read_fuzzer read_fuzzer.cc)
  target_link_libraries(read_fuzzer PRIVATE ninefold_reader_checks)
  target_link_options(read_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
