// Runs the real `hornbeam` program, as a user would.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/scratch.hpp"

namespace hornbeam::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs `hornbeam ARGUMENTS...` with `input` as its standard input.
Outcome run_hornbeam(const std::vector<std::string>& arguments, std::string_view input = "");

/// As `run_hornbeam`, with a terminal for its output and errors, which both end up in `out`.
Outcome run_hornbeam_on_terminal(const std::vector<std::string>& arguments,
                                 std::string_view input = "");

/// Runs a script of `sh`, in which `hornbeam` is the program, in `folder`.
Outcome run_shell(const std::string& script, const ScratchFolder& folder,
                  std::string_view input = "");

}  // namespace hornbeam::test
