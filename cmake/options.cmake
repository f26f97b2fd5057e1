# What can be chosen when configuring, and the compiler settings that follow from it.

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests, examples and benchmarks" ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O")
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
endif()
option(HORNBEAM_BUILD_COMMAND "Build the hornbeam command" ${PROJECT_IS_TOP_LEVEL})
option(HORNBEAM_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
# Without the last flag, position-independent code could not inline its own functions.
add_compile_options(-Wall -Wextra -Wshadow -fno-semantic-interposition)

# Sets `result` to the C++ sources under `folder`. A unity build compiles each folder as one file.
function(hornbeam_glob result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    # Highway includes the scanner's source once per instruction set, so it must stand alone.
    if(NOT group STREQUAL "scan")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

function(hornbeam_unite_by_folder)
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  set_target_properties(${targets} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()
cmake_language(DEFER CALL hornbeam_unite_by_folder)
