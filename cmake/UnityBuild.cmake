# Most of a build's time goes on the headers and templates that sources share, so many are compiled as one file.
# A name in an anonymous namespace must therefore be unique within its group and namespace.

# Makes a group of each folder of a target.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PW_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Joins the folders that match a regular expression, with all below them, into one group. Further arguments are
# options for the compiler in a release build.
function(compile_together target group folders)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE relative)
    if(relative MATCHES "^(${folders})/")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  if(ARGN AND PW_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
                                PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:${ARGN}>")
  endif()
endfunction()
