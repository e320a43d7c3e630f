ninefold_library(generate ninefold_rating ninefold_se)

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
set(corpora easy medium hard minimal extreme several-solutions unsolvable low-clue
  6x6-easy 6x6-minimal 16x16-easy 16x16-medium 16x16-minimal)
list(TRANSFORM corpora REPLACE ".+" "${PROJECT_SOURCE_DIR}/datasets/\\0.txt")
ninefold_embed(ninefold_generate CorpusFiles ${corpora})
# Kept apart, so that only a program that asks for the corpora carries them.
set_source_files_properties(corpora.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
