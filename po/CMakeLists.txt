# Compiles each catalogue for the library to embed, and puts the translations into the desktop's two files.
find_program(MSGFMT msgfmt REQUIRED)
file(STRINGS LINGUAS languages)
set(here ${CMAKE_CURRENT_SOURCE_DIR})
foreach(language IN LISTS languages)
  add_custom_command(OUTPUT ${language}.mo COMMAND ${MSGFMT} -o ${language}.mo ${here}/${language}.po
                     DEPENDS ${language}.po)
  list(APPEND sources ${language}.po)
  list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/${language}.mo)
endforeach()
add_custom_target(catalogues DEPENDS ${catalogues})
set(catalogues ${catalogues} PARENT_SCOPE)

if(PW_BUILD_WINDOW)
  foreach(type IN ITEMS desktop xml)
    set(template ${PROJECT_SOURCE_DIR}/resources/desktop/puzzle-workbench.${type})
    add_custom_command(OUTPUT puzzle-workbench.${type} DEPENDS ${template} ${sources}
                       COMMAND ${MSGFMT} --${type} --template ${template} -d ${here} -o puzzle-workbench.${type})
  endforeach()
  add_custom_target(desktop-files ALL DEPENDS puzzle-workbench.desktop puzzle-workbench.xml)
endif()
