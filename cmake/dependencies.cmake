# Finds every library that the chosen parts need. Each least version is the one in Debian 12.

function(ninefold_check_version what found least)
  if(found VERSION_LESS least)
    message(FATAL_ERROR "Ninefold needs ${what} ${least} or later, but found ${found}. "
      "docs/install.md says how to get newer packages, with or without root.")
  endif()
endfunction()

# Asked for a version, several packages would refuse every later one too.
macro(ninefold_find package least)
  find_package(${package} REQUIRED ${ARGN})
  if(${package}_VERSION)  # Abseil has none when built from its main branch
    ninefold_check_version(${package} ${${package}_VERSION} ${least})
  endif()
endmacro()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  ninefold_check_version(GCC ${CMAKE_CXX_COMPILER_VERSION} 12)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  ninefold_check_version(Clang ${CMAKE_CXX_COMPILER_VERSION} 14)
endif()

# A conda environment's compiler has its own C library, and must not be given the system's packages.
set(conda_prefix "$ENV{CONDA_PREFIX}")
cmake_path(IS_PREFIX conda_prefix "${CMAKE_CXX_COMPILER}" compiler_is_inside)
if(conda_prefix AND compiler_is_inside)
  set(NINEFOLD_CONDA_PREFIX "${conda_prefix}" CACHE INTERNAL "The compiler's conda environment")
endif()
list(APPEND CMAKE_PREFIX_PATH ${NINEFOLD_CONDA_PREFIX})

find_package(Threads REQUIRED)
ninefold_find(absl 20220623 CONFIG)
ninefold_find(TBB 2021.8 CONFIG)
# CaDiCaL describes itself to neither CMake nor pkg-config.
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
add_library(CaDiCaL::cadical UNKNOWN IMPORTED GLOBAL)
set_target_properties(CaDiCaL::cadical PROPERTIES IMPORTED_LOCATION ${CADICAL_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})

if(NINEFOLD_PROGRAM OR NINEFOLD_PYTHON)
  ninefold_find(nlohmann_json 3.11 CONFIG)
  ninefold_find(simdjson 3.0 CONFIG)
  ninefold_find(pugixml 1.13 CONFIG)
  find_package(Iconv REQUIRED)
  find_package(ZLIB 1.2 REQUIRED)
  find_package(BZip2 1.0 REQUIRED)
  find_package(LibLZMA 5.4 REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd>=1.5)
  pkg_check_modules(ARCHIVE REQUIRED IMPORTED_TARGET libarchive>=3.6)
endif()

if(NINEFOLD_PROGRAM)
  ninefold_find(benchmark 1.7 CONFIG)
  ninefold_find(CLI11 2.1 CONFIG)
  # conda-forge describes cpp-httplib to CMake alone, and Debian to pkg-config alone.
  find_package(httplib CONFIG QUIET)
  if(NOT httplib_FOUND)
    pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
    add_library(httplib::httplib ALIAS PkgConfig::httplib)
  endif()
  ninefold_check_version(cpp-httplib ${httplib_VERSION} 0.11)
endif()

if(NINEFOLD_TESTS)
  ninefold_find(GTest 1.12 CONFIG)
endif()
