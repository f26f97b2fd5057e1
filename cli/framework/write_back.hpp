#pragma once

#include "framework/arguments.hpp"
#include "framework/input.hpp"
#include "framework/json.hpp"
#include "framework/output.hpp"

namespace hornbeam::cli {

/// The `--in-place` option, and the output of a command that edits pages.
class WriteBack {
 public:
  void declare(Arguments& arguments);
  /// Throws `UsageError`.
  void check(const Settings& settings) const;

  /// Prints `edited.to_source()`, or replaces the input's file with it if they differ. With
  /// `--json` it prints `findings`, with "changed" and, unless in place, "html" added.
  void write(const Input& input, const Document& edited, JsonObject findings, Output& output) const;

 private:
  bool in_place_ = false;
};

}  // namespace hornbeam::cli
