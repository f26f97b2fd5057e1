#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "framework/command.hpp"
#include "hornbeam/xpath.hpp"

namespace hornbeam::cli {

/// What `select` and `xpath` share: the ways to print a match, and the exit status.
class QueryCommand : public Command {
 public:
  void prepare(Settings& settings) override;
  std::size_t run(Input& input, Output& output) const final;
  [[nodiscard]] bool is_success(std::size_t total) const override { return total > 0; }

 protected:
  /// `query_name` stands for a query in the help.
  void declare_output(Arguments& arguments, const std::string& query_name);

  /// Prints what one page has, and returns how many results that was.
  virtual std::size_t search(Node root, Output& output) const = 0;
  virtual void add_field(const std::string& query) = 0;
  /// A field that the match lacks is an empty node-set.
  [[nodiscard]] virtual XPathResult read_field(std::size_t index, Node match) const = 0;
  [[nodiscard]] virtual std::vector<QueryStep> trace(Node root) const = 0;

  /// Prints the matches of one page, and returns how many there were.
  template <class Matches>
  std::size_t print_all(const Matches& matches, Node root, Output& output) const {
    print_header(output);
    std::size_t printed = 0;
    if (count_) {
      print_count(printed = matches.size(), output);
    } else {
      for (const auto& match : matches) printed += static_cast<std::size_t>(print(match, output));
    }
    if (printed == 0) explain_nothing(matches.size(), root, output);
    return printed;
  }
  /// Prints the string, number or boolean that is a page's only result.
  void print_single(const XPathResult& value, Output& output) const;
  /// Each throws `UsageError` if an option was given that needs more.
  void check_strings_are_enough() const;
  void check_one_value_is_enough() const;

 private:
  bool print(const XPathNode& match, Output& output) const;
  bool print(std::string_view value, Output& output) const;
  void print_fields(Node match, Output& output) const;
  void print_header(Output& output) const;
  void print_count(std::size_t count, Output& output) const;
  void explain_nothing(std::size_t matches, Node root, Output& output) const;

  bool text_ = false;
  bool count_ = false;
  bool csv_ = false;
  bool gives_hints_ = false;
  bool resolves_links_ = false;
  std::optional<std::string> attribute_;
  std::vector<std::string> fields_;
  std::vector<std::string> columns_;
};

}  // namespace hornbeam::cli
