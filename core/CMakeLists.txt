list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(CaDiCaL REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibXml2 REQUIRED)
find_package(tomlplusplus 3 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(puzzle-core STATIC ${sources})
add_library(PuzzleWorkbench::core ALIAS puzzle-core)
set_target_properties(puzzle-core PROPERTIES EXPORT_NAME core)
compile_by_folder(puzzle-core)
target_compile_features(puzzle-core PUBLIC cxx_std_20)
target_include_directories(puzzle-core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/puzzle-workbench>)
target_link_libraries(puzzle-core PUBLIC fmt::fmt PRIVATE $<LINK_ONLY:CaDiCaL::CaDiCaL> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_link_libraries(puzzle-core PRIVATE ICU::uc LibXml2::LibXml2 tomlplusplus::tomlplusplus)

# Only the file that wraps CaDiCaL sees its header, so builds against two versions share all their other objects.
list(FILTER sources INCLUDE REGEX "/clauses\\.cpp$")
set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT CaDiCaL_INCLUDE_DIR IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "-isystem${CaDiCaL_INCLUDE_DIR}")
endif()
# A program may be linked with a list of games of its own.
set_source_files_properties(collection/registry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(PW_QUICK_BUILD)
  target_precompile_headers(puzzle-core PRIVATE <algorithm> <array> <chrono> <functional> <map> <memory> <optional>
                            <random> <set> <span> <stop_token> <string> <unordered_map> <vector> <fmt/core.h>)
endif()
