#include "hornbeam/xpath.hpp"

#include "query_command.hpp"

namespace hornbeam::cli {
namespace {

class XPathCommand final : public QueryCommand {
 public:
  void declare(Arguments& arguments) override {
    arguments.positional("EXPR", text_, "An XPath 1.0 expression");
    declare_output(arguments, "EXPR");
    arguments.option("--var", "NAME=VALUE", assignments_,
                     "Give $NAME this string; may be repeated");
  }

  void prepare(Settings& settings) override {
    for (const std::string& assignment : assignments_) {
      auto [name, value] = split_assignment(assignment, "--var");
      variables_[name] = std::move(value);
    }
    expression_.emplace(text_);
    type_ = try_out(*expression_);
    QueryCommand::prepare(settings);
    if (type_ != XPathResult::Type::node_set) check_one_value_is_enough();
  }

 private:
  std::size_t search(Node root, Output& output) const override {
    const XPathResult result = expression_->evaluate(root, variables_);
    if (type_ == XPathResult::Type::node_set) return print_all(result, root, output);
    print_single(result, output);
    return 1;
  }

  /// Finds faults with variables once, and not for every page.
  [[nodiscard]] XPathResult::Type try_out(const XPath& expression) const {
    const Document empty;
    return expression.evaluate(empty.root(), variables_).type();
  }

  void add_field(const std::string& query) override {
    std::ignore = try_out(fields_.emplace_back(query));
  }

  [[nodiscard]] XPathResult read_field(std::size_t index, Node match) const override {
    return fields_[index].evaluate(match, variables_);
  }

  [[nodiscard]] std::vector<QueryStep> trace(Node root) const override {
    return expression_->trace(root, variables_);
  }

  std::string text_;
  std::vector<std::string> assignments_;
  XPathVariables variables_;
  std::optional<XPath> expression_;
  XPathResult::Type type_ = XPathResult::Type::node_set;
  std::vector<XPath> fields_;
};

const Registration<XPathCommand> xpath_command({
    .name = "xpath",
    .summary = "Print the result of an XPath expression",
    .examples = "hornbeam xpath //a/@href page.html\n"
                "hornbeam xpath 'count(//img[not(@alt)])' pages/\n"
                "hornbeam xpath //dt -f term=. -f 'meaning=following-sibling::dd[1]' page.html",
});

}  // namespace
}  // namespace hornbeam::cli
