# Debian's CMake package for OpenCV is in libopencv-dev, which installs every module, so these three are found directly.
find_path(OpenCV_INCLUDE_DIR opencv2/dnn.hpp PATH_SUFFIXES opencv4 REQUIRED)
foreach(module IN ITEMS dnn imgproc core)
  find_library(OpenCV_${module}_LIBRARY opencv_${module} REQUIRED)
  list(APPEND opencv ${OpenCV_${module}_LIBRARY})
endforeach()
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(puzzle-vision STATIC ${sources})
compile_by_folder(puzzle-vision)
target_include_directories(puzzle-vision SYSTEM PRIVATE ${OpenCV_INCLUDE_DIR})
target_link_libraries(puzzle-vision PUBLIC puzzle-core PRIVATE ${opencv} nlohmann_json::nlohmann_json)

set(models ${CMAKE_CURRENT_SOURCE_DIR}/models)
target_compile_definitions(puzzle-vision PRIVATE PW_MODELS="${models}")
set_source_files_properties(classifier.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            OBJECT_DEPENDS "${models}/pieces.onnx;${models}/blocks.onnx")
