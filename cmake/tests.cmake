# Each folder of tests/ is a program, and so is each file of examples/ and fuzz/.

find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)

# Code that may use the library's internals. The time goes to compiling it, not to running it.
add_library(hornbeam_internals INTERFACE)
target_include_directories(hornbeam_internals INTERFACE src tests)
target_include_directories(hornbeam_internals SYSTEM INTERFACE ${HIGHWAY_INCLUDE_DIR})
target_compile_options(hornbeam_internals INTERFACE $<$<NOT:$<BOOL:${HORNBEAM_FUZZ}>>:-O0>)
target_link_libraries(hornbeam_internals INTERFACE hornbeam fmt::fmt nlohmann_json::nlohmann_json)

hornbeam_glob(support_sources tests/support)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC hornbeam_internals GTest::gmock)

file(GLOB test_folders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests tests/*)
list(REMOVE_ITEM test_folders support package)
if(NOT HORNBEAM_BUILD_COMMAND)
  list(REMOVE_ITEM test_folders cli)
endif()
foreach(folder IN LISTS test_folders)
  hornbeam_glob(test_sources tests/${folder})
  if(test_sources)
    add_executable(test_${folder} ${test_sources})
    target_link_libraries(test_${folder} PRIVATE test_support GTest::gmock_main)
    add_test(NAME ${folder} COMMAND test_${folder} --gtest_brief=1
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endforeach()
if(TARGET test_crawl)
  target_link_libraries(test_crawl PRIVATE hornbeam::crawl)
endif()
if(TARGET test_cli)
  add_dependencies(test_cli hornbeam_command)
  set_source_files_properties(
    tests/cli/run.cpp PROPERTIES COMPILE_DEFINITIONS
                                 HORNBEAM_COMMAND="$<TARGET_FILE:hornbeam_command>")
endif()

file(GLOB example_sources CONFIGURE_DEPENDS examples/*.cpp)
foreach(source IN LISTS example_sources)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  target_compile_options(example_${name} PRIVATE -O0)
  target_link_libraries(example_${name} PRIVATE hornbeam::crawl)
  add_test(NAME example_${name} COMMAND example_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

# Without libFuzzer the targets are only compiled, so that they cannot rot.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source IN LISTS fuzz_sources)
  cmake_path(GET source STEM name)
  if(HORNBEAM_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE hornbeam_internals hornbeam::crawl)
endforeach()
