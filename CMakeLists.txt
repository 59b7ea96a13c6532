cmake_minimum_required(VERSION 3.25)
project(PuzzleWorkbench VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Solve, design and play chess solitaire, arrow mazes and cascades")

option(PW_BUILD_WINDOW "Build the Qt program" ON)
option(PW_BUILD_TESTS "Build the tests" ON)
option(PW_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(PW_BUILD_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(PW_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
set(PW_SANITIZERS "" CACHE STRING "The value of -fsanitize=, or empty")

include(GNUInstallDirs)
include(cmake/Compiler.cmake)

add_subdirectory(core)
add_subdirectory(app)
if(PW_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PW_BUILD_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()
