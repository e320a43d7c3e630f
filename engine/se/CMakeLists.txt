ninefold_library(se ninefold_explain)
file(GLOB techniques CONFIGURE_DEPENDS patterns/*.cc chains/*.cc)
target_sources(ninefold_se PRIVATE ${techniques})
