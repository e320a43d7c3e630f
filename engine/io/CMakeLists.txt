find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(ARCHIVE REQUIRED IMPORTED_TARGET libarchive)

ninefold_library(io ninefold_core)
file(GLOB parts CONFIGURE_DEPENDS */*.cc)
target_sources(ninefold_io PRIVATE ${parts})
target_link_libraries(ninefold_io PRIVATE
  PkgConfig::ARCHIVE PkgConfig::ZSTD ZLIB::ZLIB nlohmann_json::nlohmann_json pugixml::pugixml
  BZip2::BZip2 LibLZMA::LibLZMA TBB::tbb)
