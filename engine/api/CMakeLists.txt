add_library(ninefold_driver STATIC driver.cc)
target_link_libraries(ninefold_driver PUBLIC ninefold_generate ninefold_rating)

# ninefold::ninefold. The installed library is shared and holds the whole engine, so its users need
# no other package's headers. Inside another project it is static, and adds no file to ship.
if(PROJECT_IS_TOP_LEVEL)
  add_library(ninefold SHARED ninefold.cc sized.cc)
  target_link_options(ninefold PRIVATE LINKER:--exclude-libs,ALL)
else()
  add_library(ninefold STATIC ninefold.cc sized.cc)
endif()
add_library(ninefold::ninefold ALIAS ninefold)
set_target_properties(ninefold PROPERTIES CXX_VISIBILITY_PRESET hidden
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_compile_features(ninefold PUBLIC cxx_std_20)
target_compile_definitions(ninefold PRIVATE NINEFOLD_VERSION="${PROJECT_VERSION}")
target_include_directories(ninefold PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(ninefold PRIVATE ninefold_driver)
