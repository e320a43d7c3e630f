ninefold_library(explain ninefold_batch ninefold_trials absl::inlined_vector)
file(GLOB techniques CONFIGURE_DEPENDS techniques/*.cc)
target_sources(ninefold_explain PRIVATE ${techniques})
target_compile_options(ninefold_explain PRIVATE $<$<CONFIG:Release>:-O3>)
