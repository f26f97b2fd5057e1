# What is shipped beyond the static libraries: the shared library, the Python extension, the manual
# page, shell completion and the Debian package.

include(cmake/shared.cmake)

option(HORNBEAM_BUILD_PYTHON "Build the Python extension; it needs nanobind" OFF)
if(HORNBEAM_BUILD_PYTHON)
  add_subdirectory(python)
endif()

if(NOT PROJECT_IS_TOP_LEVEL OR SKBUILD OR NOT HORNBEAM_BUILD_COMMAND)
  return()
endif()

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT CMAKE_CROSSCOMPILING)
  set(manual ${PROJECT_BINARY_DIR}/manual)
  add_custom_command(
    OUTPUT ${manual}/hornbeam.1.gz ${manual}/hornbeam ${manual}/_hornbeam ${manual}/hornbeam.fish
    COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/tools/generate_manual.py
            $<TARGET_FILE:hornbeam_command> ${manual}
    DEPENDS hornbeam_command tools/generate_manual.py)
  add_custom_target(hornbeam_manual ALL DEPENDS ${manual}/hornbeam.1.gz)
  install(FILES ${manual}/hornbeam.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manual}/hornbeam DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${manual}/_hornbeam DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
  install(FILES ${manual}/hornbeam.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The hornbeam authors <maintainers@hornbeam.invalid>")
if(DEFINED ENV{DEB_MAINTAINER})
  set(CPACK_PACKAGE_CONTACT "$ENV{DEB_MAINTAINER}")
endif()
set(CPACK_PACKAGE_DESCRIPTION "The hornbeam command, and the C and C++ libraries with their headers.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Only the CMake package and the static libraries need these.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS pkgconf libsimdjson-dev libicu-dev libuchardet-dev
       libisal-dev libzstd-dev libbrotli-dev)
include(CPack)
