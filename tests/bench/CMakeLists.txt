find_package(benchmark REQUIRED)

# Each NAME_bench.cpp is the program bench-NAME.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_bench.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE "_bench\\.cpp$" "" name ${source})
  add_executable(bench-${name} ${source})
  target_link_libraries(bench-${name} PRIVATE puzzle-core benchmark::benchmark benchmark::benchmark_main)
endforeach()

if(PW_BUILD_WINDOW)
  foreach(name IN ITEMS painters scan)
    add_executable(bench-${name} ${name}.cpp)
    target_link_libraries(bench-${name} PRIVATE puzzle-ui benchmark::benchmark)
  endforeach()
endif()
