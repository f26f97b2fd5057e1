# What the static libraries link to. The installed CMake package includes this file too.

find_package(Threads REQUIRED)
find_package(simdjson REQUIRED)

find_package(PkgConfig REQUIRED)
set(hornbeam_encoding_modules icu-uc uchardet)
set(hornbeam_compression_modules libisal libzstd libbrotlidec)
pkg_check_modules(hornbeam_encodings REQUIRED IMPORTED_TARGET ${hornbeam_encoding_modules})
pkg_check_modules(hornbeam_compression REQUIRED IMPORTED_TARGET ${hornbeam_compression_modules})
