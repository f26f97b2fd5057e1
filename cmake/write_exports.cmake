# Usage: cmake -DHEADERS=<files> -DOUTPUT=<file> -P write_exports.cmake
#
# Writes a linker version script for the classes and functions that the public headers name. It
# matches mangled names, which give the length of each part: `_ZN8hornbeam5parseE...`. A pattern
# over plain names could not tell the function `xpath` from the namespace of the same name.

foreach(header IN LISTS HEADERS)
  file(READ ${header} text)
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  string(APPEND code "${text}")
endforeach()
string(REGEX MATCHALL "(class|struct) [A-Za-z0-9]+ [:{]" classes "${code}")
string(REGEX MATCHALL "(ELEMENT|GROUP)\\([A-Za-z0-9]+," typed_elements "${code}")
string(REGEX MATCHALL " [a-z][a-z0-9_]*\\(" functions "${code}")
set(names ${classes} ${typed_elements} ${functions})
list(TRANSFORM names REPLACE "^[A-Za-z]*[ (]([A-Za-z0-9_]+).*" "\\1")
list(REMOVE_DUPLICATES names)

set(patterns "hornbeam_*")
foreach(name IN LISTS names)
  string(LENGTH ${name} length)
  foreach(scope 8hornbeam 8hornbeam6detail 8hornbeam5crawl 8hornbeam5crawl6detail)
    set(mangled ${scope}${length}${name})
    if(name MATCHES "^[a-z]")
      list(APPEND patterns "_ZN${mangled}[BEI]*")
    else()
      list(APPEND patterns "_ZT[ISV]N${mangled}E")
      # Its constructors, operators and methods, but not its nested classes.
      foreach(member "[A-Za-z]" "[0-9][a-z]" "[0-9][0-9][a-z]")
        list(APPEND patterns "_ZN${mangled}${member}*" "_ZN[KRO]${mangled}${member}*"
             "_ZNK[RO]${mangled}${member}*")
      endforeach()
    endif()
  endforeach()
endforeach()

list(JOIN patterns ";\n" patterns)
file(WRITE ${OUTPUT} "{\nglobal:\n${patterns};\nlocal:\n*;\n};\n")
