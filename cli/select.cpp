#include "hornbeam/selector.hpp"
#include "query_command.hpp"

namespace hornbeam::cli {
namespace {

class SelectCommand final : public QueryCommand {
 public:
  void declare(Arguments& arguments) override {
    arguments.positional("SELECTOR", text_, "A CSS selector");
    declare_output(arguments, "SELECTOR");
  }

  void prepare(Settings& settings) override {
    selector_.emplace(text_);
    QueryCommand::prepare(settings);
    if (selector_->gives_strings()) check_strings_are_enough();
  }

 private:
  std::size_t search(Node root, Output& output) const override {
    if (selector_->gives_strings()) return print_all(selector_->strings(root), root, output);
    return print_all(root.query_selector_all(*selector_), root, output);
  }

  void add_field(const std::string& query) override { fields_.emplace_back(query); }

  [[nodiscard]] XPathResult read_field(std::size_t index, Node match) const override {
    const Selector& field = fields_[index];
    if (!field.gives_strings())
      return field.text() == ":scope" ? match : match.query_selector(field);
    const std::optional<std::string_view> value = field.first_string(match);
    return value ? XPathResult(*value) : XPathResult();
  }

  [[nodiscard]] std::vector<QueryStep> trace(Node root) const override {
    return selector_->trace(root);
  }

  std::string text_;
  std::optional<Selector> selector_;
  std::vector<Selector> fields_;
};

const Registration<SelectCommand> select_command({
    .name = "select",
    .summary = "Print each match of a CSS selector",
    .examples = "hornbeam select 'h2 > a' --text page.html\n"
                "hornbeam select 'a[href]' --attr href pages/\n"
                "hornbeam select .product -f name=h2 -f url=a@href --csv page.html\n"
                "hornbeam select tr page.html | hornbeam select td --count",
});

}  // namespace
}  // namespace hornbeam::cli
