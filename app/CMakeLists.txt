find_package(CLI11 2.1 REQUIRED)
add_compile_definitions(PW_VERSION="${PROJECT_VERSION}")

# Objects, so that the tests can link the same program with a list of games of their own.
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(puzzle-cli-objects OBJECT ${cli_sources})
compile_by_folder(puzzle-cli-objects)
compile_together(puzzle-cli-objects cli "cli" -Og)
target_link_libraries(puzzle-cli-objects PUBLIC puzzle-core PRIVATE CLI11::CLI11)
add_executable(puzzle-cli)
target_link_libraries(puzzle-cli PRIVATE puzzle-cli-objects)

if(PW_BUILD_WINDOW)
  file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp)
  add_executable(puzzle-workbench ${window_sources})
  compile_by_folder(puzzle-workbench)
  target_link_libraries(puzzle-workbench PRIVATE puzzle-ui)
endif()
