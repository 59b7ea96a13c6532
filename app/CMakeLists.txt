find_package(CLI11 2.1 REQUIRED)
add_compile_definitions(PW_VERSION="${PROJECT_VERSION}")

add_executable(puzzle-cli cli/main.cpp cli/arguments.cpp cli/commands.cpp cli/console.cpp)
target_link_libraries(puzzle-cli PRIVATE puzzle-core CLI11::CLI11)

if(PW_BUILD_WINDOW)
  add_executable(puzzle-workbench window/main.cpp)
  target_link_libraries(puzzle-workbench PRIVATE puzzle-ui)
endif()
