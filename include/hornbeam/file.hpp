#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace hornbeam {

/// The bytes of a file, or of a pipe or device. Throws `FileError`, or `LimitError` if there are
/// more than `max_bytes`; a regular file is then refused without being read.
[[nodiscard]] std::string read_file(const std::filesystem::path& path,
                                    std::size_t max_bytes = std::size_t{1} << 30);

/// Creates or replaces a file with `bytes`, as `AtomicFile` does.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Writes a file that changes all at once, on `commit`, or not at all: after an exception, a full
/// disk or Ctrl-C the old content is still there.
///
/// A replaced file keeps its permissions, and a symbolic link keeps pointing to it. A pipe or a
/// device, such as /dev/null, is simply written to. Every method throws `FileError`.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  /// Not buffered: each call is a system call.
  void write(std::string_view bytes);
  void commit();

 private:
  void open_temporary();
  void check(bool succeeded) const;

  std::filesystem::path path_;       ///< As given, for messages.
  std::filesystem::path target_;     ///< Past symbolic links. Empty if written in place.
  std::filesystem::path temporary_;  ///< Empty while the new file has no name.
  int descriptor_ = -1;
};

}  // namespace hornbeam
