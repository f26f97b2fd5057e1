#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hornbeam::test {

/// A fresh folder that is removed, with all in it, at the end of the scope.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] std::string path(std::string_view name = "") const;

  /// Writes a file, and the folders that lead to it, and returns its path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace hornbeam::test
