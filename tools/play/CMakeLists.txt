include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

# Only `play` loads this module (see http/http.h). It has one place relative to the program, both
# in the build folder and once installed.
set(module_folder lib/ninefold)
add_library(ninefold_http MODULE http/http.cc)
target_include_directories(ninefold_http PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(ninefold_http PRIVATE httplib::httplib Threads::Threads)
set_target_properties(ninefold_http PROPERTIES PREFIX "" OUTPUT_NAME http
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${module_folder})
install(TARGETS ninefold_http LIBRARY DESTINATION ${module_folder})

ninefold_library(play ninefold_batch ninefold_explain ninefold_generate ninefold_io
  absl::str_format absl::cleanup)
target_link_libraries(ninefold_play PRIVATE nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_compile_definitions(ninefold_play PRIVATE NINEFOLD_HTTP_MODULE="${module_folder}/http.so")
add_dependencies(ninefold_play ninefold_http)
file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
ninefold_embed(ninefold_play PageFiles ${page})
