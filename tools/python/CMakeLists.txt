find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cc arrow/*.cc)
Python_add_library(ninefold_python MODULE WITH_SOABI ${sources})
set_target_properties(ninefold_python PROPERTIES OUTPUT_NAME _engine CXX_VISIBILITY_PRESET hidden)
target_compile_definitions(ninefold_python PRIVATE NINEFOLD_VERSION="${PROJECT_VERSION}")
target_link_libraries(ninefold_python PRIVATE pybind11::headers ninefold_driver ninefold_explain
  ninefold_scoring)
target_link_options(ninefold_python PRIVATE LINKER:--exclude-libs,ALL)
