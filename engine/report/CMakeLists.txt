find_package(nlohmann_json REQUIRED)

ninefold_library(report ninefold_core)
target_link_libraries(ninefold_report PRIVATE nlohmann_json::nlohmann_json)
