// Builds WARC records and compressed data for tests.
#pragma once

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

#include "hornbeam/file.hpp"
#include "support/scratch.hpp"

namespace hornbeam::test {

inline std::string warc_record(std::string_view headers, std::string_view block) {
  return fmt::format("WARC/1.1\r\n{}Content-Length: {}\r\n\r\n{}\r\n\r\n", headers, block.size(),
                     block);
}

/// A response from https://a.example/PATH. Each of `headers` ends in CRLF.
inline std::string warc_response(std::string_view path, std::string_view body,
                                 std::string_view headers = "Content-Type: text/html\r\n") {
  return warc_record(
      fmt::format("WARC-Type: response\r\nWARC-Target-URI: https://a.example/{}\r\n", path),
      fmt::format("HTTP/1.1 200 OK\r\n{}\r\n{}", headers, body));
}

/// `bytes` as compressed by a program: gzip, zstd or brotli.
inline std::string compressed(std::string_view program, std::string_view bytes) {
  const ScratchFolder folder;
  const std::string line =
      fmt::format("{} -c <'{}' >'{}'", program, folder.write("in", bytes), folder.path("out"));
  if (std::system(line.c_str()) != 0) throw std::runtime_error(line + " failed");
  return read_file(folder.path("out"));
}

}  // namespace hornbeam::test
