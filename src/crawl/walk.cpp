#include "crawl/walk.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>

#include "hornbeam/crawl.hpp"

namespace hornbeam::crawl {
namespace {

namespace fs = std::filesystem;

Walk::Kind kind_of(const fs::directory_entry& entry) {
  using enum Walk::Kind;
  const std::string& path = entry.path().native();
  if (path[path.rfind('/') + 1] == '.') return ignored;
  std::error_code error;
  if (entry.is_directory(error)) return entry.is_symlink(error) ? ignored : folder;
  // Whatever is wrong with a broken link is reported when it is opened.
  return entry.is_regular_file(error) || error ? found : ignored;
}

}  // namespace

Walk::Walk(const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) pending_.push_back({input, Kind::named});
  std::ranges::reverse(pending_);
}

std::optional<Walk::Entry> Walk::next() {
  while (!pending_.empty()) {
    Entry entry = std::move(pending_.back());
    pending_.pop_back();
    std::error_code ignored;
    if (entry.kind == Kind::named && entry.path != "-" && fs::is_directory(entry.path, ignored)) {
      entry.kind = Kind::folder;
      input_length_ = entry.path.size();
    }
    if (entry.kind != Kind::folder) return entry;
    enter(entry.path);
  }
  return std::nullopt;
}

std::string Walk::path_in_folder(const Entry& entry) const {
  return entry.path.substr(entry.path.find_first_not_of('/', input_length_));
}

void Walk::enter(const std::string& folder) {
  const auto first = std::ssize(pending_);
  std::error_code error;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    pending_.push_back({at->path(), kind_of(*at)});
  }
  std::ranges::sort(pending_.begin() + first, pending_.end(), std::greater(), &Entry::path);
  if (error) throw FileError(folder, error);
}

std::optional<std::uint64_t> total_size(const std::vector<std::string>& inputs) {
  std::uint64_t total = 0;
  for (Walk walk(inputs);;) {
    try {
      const std::optional<Walk::Entry> entry = walk.next();
      if (!entry) return total;
      if (entry->kind == Walk::Kind::ignored) continue;
      std::error_code error;
      const std::uintmax_t size =
          fs::file_size(entry->path == "-" ? "/dev/stdin" : entry->path, error);
      if (error == std::errc::not_supported) return std::nullopt;
      if (!error) total += size;
    } catch (const FileError&) {
      continue;  // The run itself will report it.
    }
  }
}

}  // namespace hornbeam::crawl
