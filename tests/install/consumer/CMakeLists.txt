# A project of someone else's, which takes Ninefold from a git URL if it is given one.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(NINEFOLD_URL)
  include(FetchContent)
  FetchContent_Declare(ninefold GIT_REPOSITORY ${NINEFOLD_URL} GIT_TAG main ${NINEFOLD_FOLDERS})
  FetchContent_MakeAvailable(ninefold)
else()
  find_package(ninefold 1.0 REQUIRED)
endif()

add_executable(consumer main.cc)
target_link_libraries(consumer PRIVATE ninefold::ninefold)
