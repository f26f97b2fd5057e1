// What the table of features times. Each job starts from the bytes of a page.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hornbeam::bench {

using Job = std::function<void(std::string_view page)>;
using Words = std::vector<std::string>;

/// features.py has Python's side, by name.
struct Feature {
  std::string name;
  Job library;
  /// The arguments of `hornbeam`, which reads the page from standard input; none if it cannot.
  Words command = {};
  /// Other programs that do the same as the command.
  std::vector<Words> peer_commands = {};
  /// The html5lib dump indents without end, so its size is quadratic in depth.
  bool takes_deep_trees = true;
};

/// Another library that does the same as a feature. Without a job, it is one of peers/npm.cjs.
struct PeerLibrary {
  std::string feature;
  std::string name;
  Job job = {};
};

/// The first is the plain parse that stands in where there is no peer.
[[nodiscard]] std::vector<Feature> features();
[[nodiscard]] std::vector<PeerLibrary> peer_libraries();

}  // namespace hornbeam::bench
