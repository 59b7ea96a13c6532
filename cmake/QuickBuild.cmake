# A faster linker and a compiler cache, where they are installed. The cache is the user's own, outside the checkout.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold PW_HAVE_MOLD)
if(PW_HAVE_MOLD)
  add_link_options(-fuse-ld=mold)
endif()

find_program(PW_CCACHE ccache)
if(PW_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # The sloppiness and the compiler options are what ccache needs to work with precompiled headers.
  set(settings CCACHE_SLOPPINESS=pch_defines,time_macros)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-fpch-preprocess)
    # Lets checkouts in different places share objects. Clang's precompiled headers hold absolute paths, so not those.
    list(APPEND settings CCACHE_BASEDIR=${PROJECT_SOURCE_DIR})
  else()
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
  endif()
  set(CMAKE_CXX_COMPILER_LAUNCHER env ${settings} ${PW_CCACHE})
endif()
