// A command is one file of cli/ that derives from Command and registers it. See cli/parse.cpp.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string_view>

#include "framework/arguments.hpp"
#include "framework/input.hpp"
#include "framework/json.hpp"
#include "framework/output.hpp"

namespace hornbeam::cli {

class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  /// Adds the command's own arguments to those that all share.
  virtual void declare(Arguments& /*arguments*/) {}

  /// Called once before any input is read: to check arguments, compile queries and adjust
  /// `settings`. An exception ends the program with its message, and a `SyntaxError` with a caret.
  virtual void prepare(Settings& /*settings*/) {}

  /// Handles one page, on any thread. Returns how many matches or findings it had.
  /// A `hornbeam::Error` is reported as a fault of this page, whose output is then dropped.
  virtual std::size_t run(Input& input, Output& output) const = 0;

  /// Whether the sum of those numbers makes the exit status 0, and not 1.
  [[nodiscard]] virtual bool is_success(std::size_t /*total*/) const { return true; }
};

struct Description {
  std::string_view name;
  std::string_view summary;   ///< One line with no full stop: "Print each match of a selector".
  std::string_view examples;  ///< Command lines, one a line, with any "  # comment".
};

struct CommandEntry {
  Description description;
  std::unique_ptr<Command> (*create)();
};

/// Every command, by name.
std::map<std::string_view, CommandEntry>& commands();

/// Defining one at namespace scope adds the command to the program.
template <class T>
struct Registration {
  explicit Registration(const Description& description) {
    commands()[description.name] = {
        description, []() -> std::unique_ptr<Command> { return std::make_unique<T>(); }};
  }
};

}  // namespace hornbeam::cli
