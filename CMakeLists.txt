cmake_minimum_required(VERSION 3.25)
project(
  hornbeam
  VERSION 0.1.0
  DESCRIPTION "A fast, standard HTML parser with queries, styles and edits"
  LANGUAGES CXX)

include(GNUInstallDirs)
include(cmake/options.cmake)
include(cmake/dependencies.cmake)

# Highway is used through its headers alone: its shared library adds 3 ms to each process start.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_package(fmt REQUIRED)
set(fmt_headers $<BUILD_INTERFACE:fmt::fmt-header-only>)

hornbeam_glob(library_sources src)
list(FILTER library_sources EXCLUDE REGEX "/src/crawl/[^/]*$")
add_library(hornbeam STATIC ${library_sources})
add_library(hornbeam::hornbeam ALIAS hornbeam)
target_compile_features(hornbeam PUBLIC cxx_std_20)
target_compile_definitions(hornbeam PRIVATE HORNBEAM_VERSION="${PROJECT_VERSION}")
target_include_directories(
  hornbeam
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src)
# Packing a record's fields through vector registers costs the parser more than storing each.
target_compile_options(hornbeam PRIVATE -fno-tree-slp-vectorize)
# A folder compiled as one file uses up GCC's usual budget for inlining.
target_compile_options(hornbeam PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
target_include_directories(hornbeam SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
target_link_libraries(hornbeam PRIVATE ${fmt_headers} simdjson::simdjson PkgConfig::hornbeam_encodings)

hornbeam_glob(crawl_sources src/crawl)
add_library(hornbeam_crawl STATIC ${crawl_sources})
add_library(hornbeam::crawl ALIAS hornbeam_crawl)
set_target_properties(hornbeam_crawl PROPERTIES EXPORT_NAME crawl)
target_include_directories(hornbeam_crawl PRIVATE src)
target_link_libraries(
  hornbeam_crawl
  PUBLIC hornbeam
  PRIVATE ${fmt_headers} Threads::Threads PkgConfig::hornbeam_compression)

if(HORNBEAM_BUILD_COMMAND)
  include(cmake/command.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
  if(BUILD_TESTING)
    enable_testing()
    include(cmake/tests.cmake)
  endif()
  if(BUILD_TESTING AND HORNBEAM_BUILD_COMMAND)
    include(cmake/bench.cmake)
  endif()
endif()
include(cmake/package.cmake OPTIONAL)
