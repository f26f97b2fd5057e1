#include "base/file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <random>
#include <tuple>
#include <utility>

#include "hornbeam/file.hpp"

namespace hornbeam {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno(const fs::path& path) {
  const std::error_code code(errno, std::generic_category());
  throw FileError(path, code);
}

/// Faulting in ordinary pages for a large file takes longer than reading it.
void advise_huge_pages([[maybe_unused]] std::string& bytes) noexcept {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = 2 << 20;
  void* start = bytes.data();
  std::size_t size = bytes.capacity();
  if (std::align(huge_page, huge_page, start, size) != nullptr) {
    ::madvise(start, size - size % huge_page, MADV_HUGEPAGE);
  }
#endif
}

/// Where writing to `path` would land, even if no file is there yet.
fs::path follow_symbolic_links(fs::path path) {
  std::error_code error;
  for (fs::path link; !(link = fs::read_symlink(path, error)).empty();) {
    path = path.parent_path() / link;
  }
  return path;
}

/// /dev/stdout and the like lead to a file that another program holds open.
bool names_a_descriptor(const fs::path& path) {
  const std::string& name = path.native();
  return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || name.starts_with("/proc/");
}

fs::path temporary_beside(const fs::path& target) {
  std::random_device random;
  return target.parent_path() /
         (".hornbeam-" + std::to_string(random()) + std::to_string(random()));
}

}  // namespace

LimitError size_limit_error(std::size_t max_bytes) {
  return LimitError("the document is larger than the limit of " + std::to_string(max_bytes) +
                    " bytes (max_bytes)");
}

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
  while (true) {
    const ssize_t count = ::read(descriptor_, buffer, capacity);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw_errno(path_);
  }
}

void read_to_end(const std::function<std::size_t(char*, std::size_t)>& read, std::string& bytes,
                 std::size_t expected, std::size_t max_bytes) {
  constexpr std::size_t largest_step = 256 * 1024;
  std::size_t size = bytes.size();
  if (size + expected > max_bytes) throw size_limit_error(max_bytes);
  bytes.reserve(size + expected + 1);  // The spare byte lets the end be seen without growing.
  advise_huge_pages(bytes);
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

void write_file(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)) {
  struct stat old {};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  check(exists || (errno == ENOENT && path_.has_filename()));
  if (exists && (!S_ISREG(old.st_mode) || names_a_descriptor(path_))) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    check(descriptor_ >= 0);
    return;
  }
  check(!exists || ::access(path_.c_str(), W_OK) == 0);
  target_ = follow_symbolic_links(path_);
  open_temporary();
  if (exists) {
    // Only root may give a file away, and some file systems have neither owners nor modes.
    std::ignore = ::fchown(descriptor_, old.st_uid, -1);
    std::ignore = ::fchown(descriptor_, -1, old.st_gid);
    std::ignore = ::fchmod(descriptor_, old.st_mode & 07777);
  }
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFile::open_temporary() {
  constexpr mode_t mode = 0666;
#ifdef O_TMPFILE
  // A file with no name vanishes however the process ends. Naming it takes /proc.
  if (::access("/proc/self/fd", F_OK) == 0) {
    descriptor_ =
        ::open((target_.parent_path() / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
    if (descriptor_ >= 0) return;
  }
#endif
  temporary_ = temporary_beside(target_);
  descriptor_ = ::open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
  check(descriptor_ >= 0);
}

void AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    check(count >= 0 || errno == EINTR);
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void AtomicFile::commit() {
  if (target_.empty()) return;
  // Without this, a power cut just after the rename could leave neither version.
  if (::access(target_.c_str(), F_OK) == 0) check(::fsync(descriptor_) == 0);
  if (temporary_.empty()) {
    temporary_ = temporary_beside(target_);
    const std::string self = "/proc/self/fd/" + std::to_string(descriptor_);
    check(::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) == 0);
  }
  check(::close(std::exchange(descriptor_, -1)) == 0);
  check(::rename(temporary_.c_str(), target_.c_str()) == 0);
  temporary_.clear();
}

void AtomicFile::check(bool succeeded) const {
  if (!succeeded) throw_errno(path_);
}

}  // namespace hornbeam
