# libhornbeam.so: the objects of both static libraries, with only the public API exported.

add_library(hornbeam_shared SHARED $<TARGET_OBJECTS:hornbeam> $<TARGET_OBJECTS:hornbeam_crawl>)
add_library(hornbeam::shared ALIAS hornbeam_shared)
set_target_properties(
  hornbeam_shared
  PROPERTIES OUTPUT_NAME hornbeam EXPORT_NAME shared LINKER_LANGUAGE CXX VERSION ${PROJECT_VERSION}
             SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_compile_features(hornbeam_shared INTERFACE cxx_std_20)
target_include_directories(
  hornbeam_shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                            $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(
  hornbeam_shared PRIVATE simdjson::simdjson Threads::Threads PkgConfig::hornbeam_encodings
                          PkgConfig::hornbeam_compression)

file(GLOB_RECURSE public_headers CONFIGURE_DEPENDS include/*)
set(version_script ${PROJECT_BINARY_DIR}/exports.map)
add_custom_command(
  OUTPUT ${version_script}
  COMMAND ${CMAKE_COMMAND} "-DHEADERS=${public_headers}" -DOUTPUT=${version_script} -P
          ${CMAKE_CURRENT_LIST_DIR}/write_exports.cmake
  DEPENDS ${public_headers} cmake/write_exports.cmake
  VERBATIM)
target_sources(hornbeam_shared PRIVATE ${version_script})
if(NOT APPLE)
  target_link_options(hornbeam_shared PRIVATE LINKER:--version-script=${version_script})
  set_target_properties(hornbeam_shared PROPERTIES LINK_DEPENDS ${version_script})
endif()

if(PROJECT_IS_TOP_LEVEL)
  install(TARGETS hornbeam_shared EXPORT hornbeam-targets)
else()
  set_target_properties(hornbeam_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(TARGET test_c_api)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME exports COMMAND Python3::Interpreter tests/package/check_exports.py
                                $<TARGET_FILE:hornbeam_shared> $<TARGET_FILE:hornbeam>
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(exports PROPERTIES LABELS compile-only)
endif()
