#include "support/shared.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace hornbeam::test {

std::filesystem::path shared_path(std::string_view relative) {
  const char* folder = std::getenv("HORNBEAM_SHARED");
  return std::filesystem::path(folder != nullptr ? folder : "../shared") / relative;
}

std::vector<std::filesystem::path> shared_files(std::string_view folder,
                                                std::string_view extension) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(shared_path(folder))) {
    if (entry.path().string().ends_with(extension)) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  EXPECT_FALSE(files.empty()) << "no " << extension << " file in " << folder;
  return files;
}

std::string read_bytes(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  EXPECT_TRUE(file.is_open()) << path;
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

}  // namespace hornbeam::test
