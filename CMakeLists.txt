cmake_minimum_required(VERSION 3.20)
project(stress VERSION 0.2.0 LANGUAGES CXX
  DESCRIPTION "Differential stress testing for algorithm problems")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

option(STRESS_TESTS "Build the tests (needs GoogleTest)" OFF)
option(STRESS_WERROR "Treat warnings as errors" OFF)
option(STRESS_PORTABLE "Link statically, so that the executable needs no library where it runs" OFF)
option(STRESS_UNITY "Compile the sources in a few large units; turn it off for quick rebuilds" ON)
include(cmake/Unity.cmake)

add_library(stress_warnings INTERFACE)
target_compile_options(stress_warnings INTERFACE
  -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${STRESS_WERROR}>:-Werror>
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)  # GCC 12 sees overlaps in std::string that are not there

add_subdirectory(checker)
add_subdirectory(bench/drawing)
add_subdirectory(bench/shrinking)
add_subdirectory(packaging)
if(STRESS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
