# hornbeam_bench, with each peer that is installed.

hornbeam_glob(bench_sources bench)
add_executable(hornbeam_bench EXCLUDE_FROM_ALL ${bench_sources})
target_include_directories(hornbeam_bench PRIVATE bench)
target_link_libraries(hornbeam_bench PRIVATE hornbeam::crawl fmt::fmt CLI11::CLI11
                                             nlohmann_json::nlohmann_json)
set_source_files_properties(bench/framework/main.cpp
                            PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)

find_path(LEXBOR_INCLUDE_DIR lexbor/html/html.h)
find_library(LEXBOR_LIBRARY NAMES lexbor_static lexbor)
if(LEXBOR_INCLUDE_DIR AND LEXBOR_LIBRARY)
  target_compile_definitions(hornbeam_bench PRIVATE HORNBEAM_HAVE_LEXBOR)
  target_include_directories(hornbeam_bench SYSTEM PRIVATE ${LEXBOR_INCLUDE_DIR})
  target_link_libraries(hornbeam_bench PRIVATE ${LEXBOR_LIBRARY})
endif()

pkg_check_modules(GUMBO QUIET IMPORTED_TARGET gumbo)
pkg_check_modules(LIBXML2 QUIET IMPORTED_TARGET libxml-2.0)
foreach(peer GUMBO LIBXML2)
  if(${peer}_FOUND)
    target_compile_definitions(hornbeam_bench PRIVATE HORNBEAM_HAVE_${peer})
    target_link_libraries(hornbeam_bench PRIVATE PkgConfig::${peer})
  endif()
endforeach()
