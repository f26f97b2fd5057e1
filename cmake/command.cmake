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

# On a small page, most of a run is the loading of shared libraries. So the small ones are linked
# statically where they have that form, which leaves their shared forms unneeded.
foreach(name uchardet zstd brotlidec brotlicommon)
  find_library(HORNBEAM_STATIC_${name} lib${name}.a)
  if(HORNBEAM_STATIC_${name})
    target_link_libraries(hornbeam_command PRIVATE ${HORNBEAM_STATIC_${name}})
  endif()
endforeach()
if(LINUX)
  # The loader searches libraries in this order, and most symbols are the C++ runtime's.
  target_link_libraries(hornbeam_command PRIVATE ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  target_link_options(hornbeam_command PRIVATE LINKER:--as-needed,--gc-sections)
endif()
