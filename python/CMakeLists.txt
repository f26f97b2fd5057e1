# The extension module. In a build folder, python/ is a directory to put on PYTHONPATH.

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

hornbeam_glob(python_sources python/src)
nanobind_add_module(hornbeam_python NB_SUPPRESS_WARNINGS NB_DOMAIN hornbeam NOMINSIZE
                    ${python_sources})
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)
target_compile_options(nanobind-static PRIVATE -Wno-shadow)
set_target_properties(
  hornbeam_python PROPERTIES OUTPUT_NAME _core UNITY_BUILD_MODE GROUP
                             LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/hornbeam)
target_compile_definitions(hornbeam_python PRIVATE HORNBEAM_VERSION="${PROJECT_VERSION}")
target_link_libraries(hornbeam_python PRIVATE hornbeam::crawl)
target_include_directories(hornbeam_python PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(LINUX)
  # Another module in the process may hold another version of the library.
  target_link_options(hornbeam_python PRIVATE LINKER:--exclude-libs,ALL)
endif()

# Most of the module is glue that runs once. Only what loops is worth optimizing fully.
target_compile_options(hornbeam_python PRIVATE -Os -fno-plt)
set_source_files_properties(src/accessors.cpp src/objects.cpp src/utf8.cpp
                            PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB package_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} hornbeam/*.py*
     hornbeam/py.typed)
foreach(file IN LISTS package_files)
  configure_file(${file} ${file} COPYONLY)
endforeach()

if(SKBUILD)
  install(TARGETS hornbeam_python LIBRARY DESTINATION hornbeam COMPONENT python)
  install(TARGETS hornbeam_command RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
endif()
