# CPack runs this once the files are staged, and before it packs them.
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/package-documents.sh
                        ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}
                        ${CPACK_PACKAGE_VERSION} ${CPACK_PACKAGE_CONTACT}
                COMMAND_ERROR_IS_FATAL ANY)
