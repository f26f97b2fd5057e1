#include "base/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "base/huge_pages.hpp"
#include "hornbeam/file.hpp"

namespace hornbeam {

namespace fs = std::filesystem;

void throw_errno(const fs::path& path) {
  const std::error_code code(errno, std::generic_category());
  throw FileError(path, code);
}

LimitError size_limit_error(std::size_t max_bytes) {
  return LimitError("the document is larger than the limit of " + std::to_string(max_bytes) +
                    " bytes (max_bytes)");
}

namespace {

template <class Read>
std::size_t read_until_uninterrupted(const std::filesystem::path& path, Read read) {
  while (true) {
    const ssize_t count = read();
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw_errno(path);
  }
}

}  // namespace

InputFile::InputFile(fs::path path)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw_errno(path_);
}

InputFile::InputFile(fs::path path, int descriptor)
    : path_(std::move(path)), descriptor_(descriptor) {}

InputFile::~InputFile() { ::close(descriptor_); }

InputFile InputFile::standard_input() {
  return {"standard input", ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)};
}

std::optional<std::size_t> InputFile::size() const {
  struct stat status {};
  if (::fstat(descriptor_, &status) != 0) throw_errno(path_);
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return static_cast<std::size_t>(status.st_size);
}

std::size_t InputFile::read(char* buffer, std::size_t capacity) {
  return read_until_uninterrupted(path_, [&] { return ::read(descriptor_, buffer, capacity); });
}

std::size_t InputFile::read_at(std::uint64_t offset, char* buffer, std::size_t capacity) const {
  return read_until_uninterrupted(
      path_, [&] { return ::pread(descriptor_, buffer, capacity, static_cast<off_t>(offset)); });
}

void read_to_end(const std::function<std::size_t(char*, std::size_t)>& read, std::string& bytes,
                 std::size_t expected, std::size_t max_bytes) {
  constexpr std::size_t largest_step = 256 * 1024;
  std::size_t size = bytes.size();
  if (size + expected > max_bytes) throw size_limit_error(max_bytes);
  reserve_in_huge_pages(
      bytes, size + expected + 1);  // With a spare byte, the end is seen without growing.
  bytes.resize(size + expected + 1);
  while (const std::size_t count = read(bytes.data() + size, bytes.size() - size)) {
    size += count;
    if (size > max_bytes) throw size_limit_error(max_bytes);
    if (size == bytes.size()) bytes.resize(size + std::min(4 * size, largest_step));
  }
  bytes.resize(size);
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  InputFile file(path);
  std::string bytes;
  read_to_end(std::bind_front(&InputFile::read, &file), bytes, file.size().value_or(0), max_bytes);
  return bytes;
}

}  // namespace hornbeam
