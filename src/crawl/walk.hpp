#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hornbeam::crawl {

/// Goes through inputs in order, and through each folder among them depth first, in the byte order
/// of its names.
class Walk {
 public:
  enum class Kind : std::uint8_t {
    named,    ///< An input that is not a folder.
    found,    ///< A file in a folder.
    ignored,  ///< In a folder: a hidden name, a link to a folder, a pipe or a device.
    folder,
  };
  struct Entry {
    std::string path;
    Kind kind;
  };

  explicit Walk(const std::vector<std::string>& inputs);

  /// Never a folder. Throws `FileError` for one that cannot be listed, and can then go on.
  std::optional<Entry> next();
  /// The path of the last entry, which is not `named`, within its input.
  [[nodiscard]] std::string path_in_folder(const Entry& entry) const;

 private:
  void enter(const std::string& folder);

  std::vector<Entry> pending_;  ///< The next is the last.
  std::size_t input_length_ = 0;
};

}  // namespace hornbeam::crawl
