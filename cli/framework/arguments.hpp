#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "framework/settings.hpp"
#include "hornbeam/error.hpp"

namespace CLI {
class App;
}

namespace hornbeam::cli {

class Command;
struct Description;

/// The arguments do not make sense. The user is also pointed to `--help`.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// Where a command declares its arguments. `names` are such as "-a,--attr", and `value_name` stands
/// for the value in the help. It keeps CLI11, which is slow to compile, out of the commands.
class Arguments {
 public:
  using Text = const std::string&;

  explicit Arguments(CLI::App& app) : app_(app) {}

  /// A required argument before the inputs, such as "SELECTOR".
  void positional(Text name, std::string& value, Text help);
  void flag(Text names, bool& value, Text help);
  void option(Text names, Text value_name, std::optional<std::string>& value, Text help);
  /// An option that may be given many times.
  void option(Text names, Text value_name, std::vector<std::string>& values, Text help);
  /// `value` holds the default.
  void choice(Text names, const std::vector<std::string>& choices, std::string& value, Text help);
  /// An option for which order matters. `act` is called each time it is given, in the order of the
  /// command line, with a value for each word of `value_names`, which may be empty.
  void action(Text names, Text value_names, std::function<void(std::span<const std::string>)> act,
              Text help);
  /// At most one of these options may be given. They may be shared ones, such as "--json".
  void exclusive(const std::vector<std::string>& names) { exclusive_.push_back(names); }

  /// Throws `UsageError`. For the framework, once the arguments are read.
  void check_exclusive() const;

 private:
  CLI::App& app_;
  std::vector<std::vector<std::string>> exclusive_;
};

/// Splits "NAME=VALUE", as given to `option`. Throws `UsageError`.
std::pair<std::string, std::string> split_assignment(const std::string& text,
                                                     const std::string& option);

/// Reads the words after the command's name into `command` and `settings`. Returns the help text if
/// that was asked for. Throws `UsageError`.
std::optional<std::string> read_arguments(std::vector<std::string> words,
                                          const Description& description, Command& command,
                                          Settings& settings);

}  // namespace hornbeam::cli
