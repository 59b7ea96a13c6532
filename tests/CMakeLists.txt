find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(fmt REQUIRED)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

function(register_test name)
  set(support ${CMAKE_CURRENT_SOURCE_DIR}/support)
  add_test(NAME ${name} COMMAND ${name})
  # Without TZ, the C library reads the zone again at each call, under a lock that ThreadSanitizer cannot see.
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=none;TZ=UTC;TSAN_OPTIONS=suppressions=${support}/tsan.supp")
endfunction()

# Each FOLDER/…/NAME_test.cpp is one program and one CTest test, named after its path.
function(add_tests_in folder support)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
  foreach(source IN LISTS sources)
    string(REGEX REPLACE "_test\\.cpp$" "" name ${source})
    string(REPLACE "/" "-" name ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
    register_test(${name})
  endforeach()
endfunction()

add_library(core-test-support OBJECT support/property.cpp)
target_link_libraries(core-test-support PUBLIC puzzle-core Qt6::Test rapidcheck)
target_compile_options(core-test-support PUBLIC -fPIC)
target_precompile_headers(core-test-support PRIVATE <QTest> <rapidcheck.h>)
add_tests_in(core core-test-support)
add_test(NAME transcript COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/transcript.py $<TARGET_FILE:puzzle-cli>)
add_test(NAME catalogues COMMAND ${PROJECT_SOURCE_DIR}/po/catalogues.py check)
add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.py)
add_test(NAME install-packages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check-install-packages.sh)
set_tests_properties(install-packages PROPERTIES SKIP_RETURN_CODE 77)

# The job runner by itself, so that ThreadSanitizer does not need the whole window built.
add_executable(job-runner threads/job_runner_test.cpp ../ui/common/job_runner.cpp ../ui/common/job_runner.h)
target_link_libraries(job-runner PRIVATE Qt6::Test puzzle-core)
register_test(job-runner)

# The command line's own code, linked with a list of games that has the toy in it.
add_library(toy-game OBJECT toy/registry.cpp)
target_link_libraries(toy-game PUBLIC puzzle-core)
add_executable(toy-cli)
target_link_libraries(toy-cli PRIVATE puzzle-cli-objects toy-game)

if(PW_BUILD_WINDOW)
  add_library(ui-test-support OBJECT support/driver.cpp)
  target_link_libraries(ui-test-support PUBLIC puzzle-ui Qt6::Test Qt6::Svg Qt6::PrintSupport)
  target_compile_definitions(ui-test-support PUBLIC PW_CLI="$<TARGET_FILE:puzzle-cli>"
                             PW_WINDOW="$<TARGET_FILE:puzzle-workbench>" PW_TOY_CLI="$<TARGET_FILE:toy-cli>")
  target_compile_options(ui-test-support PUBLIC -fPIC)
  target_precompile_headers(ui-test-support PRIVATE <QApplication> <QMainWindow> <QTest> <filesystem> <stop_token>)
  add_dependencies(ui-test-support puzzle-cli puzzle-workbench toy-cli)
  add_tests_in(ui ui-test-support)
  target_link_libraries(ui-toy PRIVATE toy-game)
  add_custom_command(OUTPUT pseudo.mo COMMAND ${PROJECT_SOURCE_DIR}/po/catalogues.py pseudo pseudo.mo
                     DEPENDS ${PROJECT_SOURCE_DIR}/po/catalogues.py ${PROJECT_SOURCE_DIR}/po/ja.po)
  add_custom_target(pseudo-language ALL DEPENDS pseudo.mo)
  add_test(NAME ui-pseudo-language COMMAND ui-languages nothingIsCutOffOrBypassesTheCatalogue
                                                        booksAndReportsComeFromTheCatalogue)
  set_property(TEST ui-languages APPEND PROPERTY ENVIRONMENT
               QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/support/small-screen.json)
  get_test_property(ui-languages ENVIRONMENT environment)
  set_tests_properties(ui-pseudo-language PROPERTIES TIMEOUT 600 ENVIRONMENT
                       "${environment};PW_CATALOGUE=${CMAKE_CURRENT_BINARY_DIR}/pseudo.mo")
  # The standard keys are not the same on X11 as off screen.
  find_program(XVFB_RUN xvfb-run)
  find_program(OPENBOX openbox)
  if(XVFB_RUN AND OPENBOX AND NOT PW_SANITIZERS)
    add_test(NAME ui-keys-x11 COMMAND ${XVFB_RUN} -a sh -c "openbox & sleep 2 && exec \"$@\"" sh $<TARGET_FILE:ui-shell>
                                      -platform xcb theListDuplicatesAndRemovesByKey)
    set_tests_properties(ui-keys-x11 PROPERTIES TIMEOUT 200)
  endif()
  add_tests_in(app ui-test-support)
  # For .ci/web, which runs the playable page in a browser.
  add_executable(web-replays web/replays.cpp)
  target_link_libraries(web-replays PRIVATE puzzle-ui)
  if(NOT PW_SANITIZERS)
    add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check-install.sh ${PROJECT_BINARY_DIR})
  endif()
endif()

# The tests expect English, whatever the developer's locale.
get_directory_property(all_tests TESTS)
set_property(TEST ${all_tests} APPEND PROPERTY ENVIRONMENT LANGUAGE=en)
