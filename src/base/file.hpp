#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>

#include "hornbeam/error.hpp"

namespace hornbeam {

/// The error for a document of more than `max_bytes`.
[[nodiscard]] LimitError size_limit_error(std::size_t max_bytes);

/// A file, pipe or device that is open for reading. Every method throws `FileError`.
class InputFile {
 public:
  explicit InputFile(std::filesystem::path path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  static InputFile standard_input();

  /// Known for a regular file.
  [[nodiscard]] std::optional<std::size_t> size() const;

  /// Reads up to `capacity` bytes and returns how many; 0 only at the end.
  std::size_t read(char* buffer, std::size_t capacity);

 private:
  InputFile(std::filesystem::path path, int descriptor);

  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace hornbeam
