#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hornbeam/options.hpp"

namespace hornbeam::cli {

/// What the arguments that all commands share ask for.
struct Settings {
  std::vector<std::string> inputs;  ///< Never empty: "-" is standard input.
  ParseOptions parse_options;
  std::optional<std::string> fragment_context;
  bool document = false;
  bool json = false;
  unsigned jobs = 0;
  std::optional<std::string> output_file;

  bool output_is_terminal = false;
  bool errors_are_terminal = false;
  bool color = false;  ///< The output is a terminal that wants it.
};

}  // namespace hornbeam::cli
