# What holds later versions to release 1.0.0, and the test of the script that installs what a build needs.
set(CMAKE_AUTOMOC OFF)
add_subdirectory(library)
add_test(NAME release-library COMMAND release-library)
add_test(NAME release-commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/transcript.py $<TARGET_FILE:puzzle-cli>)
add_test(NAME install-packages COMMAND ${PROJECT_SOURCE_DIR}/tests/install/check-install-packages.sh)
set_tests_properties(install-packages PROPERTIES SKIP_RETURN_CODE 77)
