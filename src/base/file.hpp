#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "hornbeam/error.hpp"

namespace hornbeam {

/// Throws the `FileError` that `errno` stands for.
[[noreturn]] void throw_errno(const std::filesystem::path& path);

/// The error for a document of more than `max_bytes`.
[[nodiscard]] LimitError size_limit_error(std::size_t max_bytes);

/// Appends to `bytes` all that `read` gives, of which `expected` is an estimate. Throws
/// `LimitError` if that makes more than `max_bytes`.
void read_to_end(const std::function<std::size_t(char*, std::size_t)>& read, std::string& bytes,
                 std::size_t expected, std::size_t max_bytes);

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
  /// The same at any place in a regular file, without moving on. For any number of threads at once.
  std::size_t read_at(std::uint64_t offset, char* buffer, std::size_t capacity) const;

 private:
  InputFile(std::filesystem::path path, int descriptor);

  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace hornbeam
