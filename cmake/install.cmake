# The command, libraries, headers, CMake package and pkg-config files.

include(CMakePackageConfigHelpers)

if(HORNBEAM_BUILD_COMMAND)
  install(TARGETS hornbeam_command)
endif()
install(TARGETS hornbeam hornbeam_crawl EXPORT hornbeam-targets)
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hornbeam)
write_basic_package_version_file(hornbeam-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT hornbeam-targets NAMESPACE hornbeam:: DESTINATION ${package_folder})
install(FILES cmake/hornbeam-config.cmake cmake/dependencies.cmake
              ${PROJECT_BINARY_DIR}/hornbeam-config-version.cmake DESTINATION ${package_folder})

# The file still works if the prefix moves.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
           OUTPUT_VARIABLE pc_to_prefix)
list(TRANSFORM hornbeam_encodings_STATIC_LIBRARIES PREPEND -l OUTPUT_VARIABLE pc_libraries)
list(JOIN pc_libraries " " pc_libraries)
configure_file(cmake/hornbeam.pc.in hornbeam.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/hornbeam.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
