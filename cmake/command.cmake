# The hornbeam command.

find_package(CLI11 REQUIRED)
# Commands register themselves, so a static library would lose them.
hornbeam_glob(cli_sources cli)
list(FILTER cli_sources EXCLUDE REGEX "/cli/(main|framework/allocation).cpp$")
add_library(hornbeam_cli OBJECT ${cli_sources})
target_compile_definitions(hornbeam_cli PRIVATE HORNBEAM_VERSION="${PROJECT_VERSION}")
target_include_directories(hornbeam_cli PUBLIC cli PRIVATE src)
target_link_libraries(hornbeam_cli PUBLIC hornbeam::crawl PRIVATE ${fmt_headers} CLI11::CLI11)
# Reading the arguments takes microseconds either way, and CLI11 is slow to optimize.
set_source_files_properties(cli/framework/arguments.cpp
                            PROPERTIES COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(hornbeam_command cli/main.cpp)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize") # Sanitizers bring an allocator of their own.
  target_sources(hornbeam_command PRIVATE cli/framework/allocation.cpp)
endif()
set_target_properties(hornbeam_command PROPERTIES OUTPUT_NAME hornbeam)
target_link_libraries(hornbeam_command PRIVATE hornbeam_cli hornbeam::crawl hornbeam)

# On a small page, most of a run is the loading of shared libraries. So what can be is linked
# statically, which leaves its shared form unneeded.
set(static_libraries uchardet zstd brotlidec brotlicommon)
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
set(HORNBEAM_STATIC_FOLDER "" CACHE PATH "What tools/make-static-libraries has filled, if anything")
if(HORNBEAM_STATIC_FOLDER)
  file(GLOB made_archives CONFIGURE_DEPENDS ${HORNBEAM_STATIC_FOLDER}/*.a)
endif()
# These go together: a shared simdjson or ICU would load the shared C++ runtime anyway.
if(made_archives)
  list(APPEND static_libraries icuuc)
  set(runtime ${made_archives} -l:libstdc++.a)
  target_link_options(hornbeam_command PRIVATE -static-libstdc++ -static-libgcc)
endif()
foreach(name IN LISTS static_libraries)
  find_library(HORNBEAM_STATIC_${name} lib${name}.a)
  if(HORNBEAM_STATIC_${name})
    target_link_libraries(hornbeam_command PRIVATE ${HORNBEAM_STATIC_${name}})
  endif()
endforeach()
if(LINUX)
  # The loader searches libraries in this order, and most symbols are the C++ runtime's.
  target_link_libraries(hornbeam_command PRIVATE ${runtime})
  target_link_options(hornbeam_command PRIVATE LINKER:--as-needed,--gc-sections)
endif()
