# Part of the project's build, and a project of its own that is built against an installed tree.
cmake_minimum_required(VERSION 3.25)
if(NOT TARGET PuzzleWorkbench::core)
  project(ReleasedLibraryUser LANGUAGES CXX)
  find_package(PuzzleWorkbench 1.0 REQUIRED)
endif()
add_executable(release-library main.cpp common.cpp games.cpp collection.cpp)
target_link_libraries(release-library PRIVATE PuzzleWorkbench::core)
