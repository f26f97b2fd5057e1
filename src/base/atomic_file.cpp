// Writing a file all at once or not at all.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <tuple>
#include <utility>

#include "base/file.hpp"
#include "hornbeam/file.hpp"

namespace hornbeam {
namespace {

namespace fs = std::filesystem;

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
