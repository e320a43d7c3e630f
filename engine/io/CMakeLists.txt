ninefold_library(io ninefold_core absl::function_ref absl::inlined_vector)
target_link_libraries(ninefold_io PRIVATE BZip2::BZip2 Iconv::Iconv LibLZMA::LibLZMA
  PkgConfig::ARCHIVE PkgConfig::ZSTD TBB::tbb ZLIB::ZLIB nlohmann_json::nlohmann_json
  pugixml::pugixml simdjson::simdjson)
