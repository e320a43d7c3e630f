ninefold_library(explain ninefold_trials ninefold_pipeline absl::inlined_vector)
file(GLOB techniques CONFIGURE_DEPENDS techniques/*.cc)
target_sources(ninefold_explain PRIVATE ${techniques})
