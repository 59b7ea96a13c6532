# What `cmake --install` and CPack put on a machine.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/PuzzleWorkbench)
set(data_dir ${CMAKE_INSTALL_DATADIR})

install(TARGETS puzzle-cli)
install(DIRECTORY resources/examples DESTINATION ${data_dir}/puzzle-workbench)
install(FILES README.md CHANGELOG.md DESTINATION ${data_dir}/doc/puzzle-workbench)
install(DIRECTORY docs DESTINATION ${data_dir}/doc/puzzle-workbench)
if(PW_BUILD_WINDOW)
  install(TARGETS puzzle-workbench)
  install(FILES ${PROJECT_BINARY_DIR}/po/puzzle-workbench.desktop DESTINATION ${data_dir}/applications)
  install(FILES resources/desktop/puzzle-workbench.svg DESTINATION ${data_dir}/icons/hicolor/scalable/apps)
  install(FILES ${PROJECT_BINARY_DIR}/po/puzzle-workbench.xml DESTINATION ${data_dir}/mime/packages)
endif()

install(TARGETS puzzle-core EXPORT PuzzleWorkbenchTargets)
# The headers that the manual shows, and then those that they include.
foreach(header IN ITEMS
    collection/collection collection/default_form collection/duplicates collection/jobs
    common/backups common/control common/files common/language cascade/chain chess/solver maze/solver
    cascade/field chess/board collection/play_state common/error common/geometry common/grid common/outcome
    game/explanation game/moves game/options game/puzzle game/reading maze/maze)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES core/${header}.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/puzzle-workbench/core/${folder})
endforeach()
install(EXPORT PuzzleWorkbenchTargets NAMESPACE PuzzleWorkbench:: DESTINATION ${package_dir})
write_basic_package_version_file(PuzzleWorkbenchConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/PuzzleWorkbenchConfig.cmake cmake/FindCaDiCaL.cmake
        ${PROJECT_BINARY_DIR}/PuzzleWorkbenchConfigVersion.cmake DESTINATION ${package_dir})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME puzzle-workbench)
set(CPACK_PACKAGE_CONTACT "The Puzzle Workbench developers")
set(CPACK_PACKAGE_DESCRIPTION "A desktop program, a command line and a C++ library that solve, analyse,
check and generate these puzzles, and read and write them in many forms.")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/PackageDocuments.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Programs in the section "games" belong in /usr/games, which scripts and root do not have on their path.
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plugins at run time, so shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-noto-cjk, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcadical-dev, fcitx5-frontend-qt6")
include(CPack)
