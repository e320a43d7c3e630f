ninefold_library(generate ninefold_batch)

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
set(corpora easy medium hard minimal extreme several-solutions unsolvable)
list(TRANSFORM corpora REPLACE ".+" "${PROJECT_SOURCE_DIR}/datasets/\\0.txt")
ninefold_embed(ninefold_generate CorpusFiles ${corpora})
