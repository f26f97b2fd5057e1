#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

namespace hornbeam {

/// The base of every exception that hornbeam throws, `std::bad_alloc` apart. Malformed HTML or CSS
/// is never an error.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The input passed a limit. The message names the limit and its value.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// An encoding label that the Encoding standard does not know, or text that an encoding cannot
/// hold.
class EncodingError : public Error {
 public:
  using Error::Error;
};

/// An edit that the DOM does not allow, such as a cycle or a bad name. Nothing was changed.
class EditError : public Error {
 public:
  using Error::Error;
};

/// A selector or XPath expression that does not parse.
class SyntaxError : public Error {
 public:
  SyntaxError(const std::string& message, std::string query, std::size_t offset)
      : Error(message), query_(std::move(query)), offset_(offset) {}

  /// The text that was refused.
  [[nodiscard]] const std::string& query() const noexcept { return query_; }
  /// Where in `query()` it went wrong, in bytes.
  [[nodiscard]] std::size_t offset() const noexcept { return offset_; }

 private:
  std::string query_;
  std::size_t offset_;
};

/// A file could not be read or written. The message reads "page.html: No such file or directory".
class FileError : public Error {
 public:
  FileError(std::filesystem::path path, std::error_code code)
      : Error(path.string() + ": " + code.message()), path_(std::move(path)), code_(code) {}

  [[nodiscard]] const std::filesystem::path& path() const noexcept { return path_; }
  [[nodiscard]] std::error_code code() const noexcept { return code_; }

 private:
  std::filesystem::path path_;
  std::error_code code_;
};

}  // namespace hornbeam
