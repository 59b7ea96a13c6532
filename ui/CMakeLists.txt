find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET GLOBAL cgif)
pkg_check_modules(qpdf REQUIRED IMPORTED_TARGET GLOBAL libqpdf>=11)

# Clang cannot compile the headers of qpdf 11.3 as C++20.
add_library(puzzle-pdf STATIC publish/book/pdf_finishing.cpp)
set_target_properties(puzzle-pdf PROPERTIES CXX_STANDARD 17)
target_include_directories(puzzle-pdf PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(puzzle-pdf PRIVATE Qt6::Gui PkgConfig::qpdf)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "pdf_finishing")
add_library(puzzle-ui STATIC ${sources})
set_target_properties(puzzle-ui PROPERTIES AUTOMOC ON)
compile_by_folder(puzzle-ui)
compile_together(puzzle-ui drawing "board|publish")
# These spend their time in Qt and the library, so they are optimised only as far as is quick to compile.
if(PW_OPTIMIZE_WINDOW)
  set(lightly -Og)
endif()
compile_together(puzzle-ui model "common|document|session|scan|files" ${lightly})
compile_together(puzzle-ui panels "play|design|contest|shell" ${lightly})
target_link_libraries(puzzle-ui PUBLIC puzzle-vision Qt6::Widgets PRIVATE Qt6::Svg Qt6::PrintSupport PkgConfig::cgif puzzle-pdf)
target_precompile_headers(puzzle-ui PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel> <QPainter>
                          <QPushButton> <QTimer> <filesystem> <functional> <span> <stop_token>)

set(resources_dir ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resources_dir}/*.svg ${resources_dir}/*.puzzle)
qt_add_resources(puzzle-ui resources PREFIX / BASE ${resources_dir} FILES ${resources})
file(GLOB_RECURSE player CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*.js ${PROJECT_SOURCE_DIR}/web/*.css
     ${PROJECT_SOURCE_DIR}/web/*.html)
qt_add_resources(puzzle-ui player PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${player})
