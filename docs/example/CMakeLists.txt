cmake_minimum_required(VERSION 3.25)
project(SolveExample LANGUAGES CXX)

find_package(PuzzleWorkbench 1.0 REQUIRED)
add_executable(solve-example main.cpp)
target_link_libraries(solve-example PRIVATE PuzzleWorkbench::core)
