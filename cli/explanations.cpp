#include "explanations.hpp"

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "framework/text.hpp"

namespace hornbeam::cli {
namespace {

/// `div#id.class`, as developer tools name an element.
std::string element_label(Node element) {
  std::string label(element.tag_name());
  if (const auto id = element.get_attribute("id"); id && !id->empty())
    label.append("#").append(*id);
  std::string_view classes = element.get_attribute("class").value_or("");
  for (auto word = ascii::take_word(classes); !word.empty(); word = ascii::take_word(classes)) {
    label.append(".").append(word);
  }
  return label;
}

class ExplanationPrinter {
 public:
  ExplanationPrinter(const std::string& page, Output& output) : page_(page), output_(output) {}

  void print(Node element, const std::vector<Explanation>& explanations) {
    if (output_.json()) return print_json(element, explanations);
    std::string text = paint(element_label(element), "1");
    if (const Position at = element.position()) text += "  " + paint(place(page_, at), "2");
    for (const Explanation& explanation : explanations) text += describe(explanation);
    output_.styled_block(text);
  }

 private:
  static constexpr std::string_view origin_names[] = {"default sheet", "presentational attribute",
                                                      "author sheet", "style attribute"};

  [[nodiscard]] std::string paint(std::string_view text, std::string_view style) const {
    return styled(terminal_safe_line(text), style, output_.color());
  }

  static std::string place(std::string_view file, Position position) {
    return fmt::format("{}:{}:{}", file, position.line, position.column);
  }

  static std::string_view origin_name(const MatchedDeclaration& declaration) {
    return origin_names[static_cast<std::size_t>(declaration.origin)];
  }

  [[nodiscard]] std::optional<std::string> file_of(const MatchedDeclaration& declaration) const {
    if (declaration.origin == StyleOrigin::default_sheet || !declaration.position) return {};
    return declaration.url.empty() ? page_ : declaration.url;
  }

  [[nodiscard]] std::string describe(const Explanation& explanation) const {
    std::string text =
        fmt::format("\n  {}: {}", paint(explanation.property, "36"),
                    terminal_safe_line(ascii::strip_and_collapse_whitespace(explanation.value)));
    if (explanation.inherited_from) {
      text += paint("  (inherited from " + element_label(explanation.inherited_from) + ")", "2");
    } else if (explanation.declarations.empty()) {
      text += paint("  (initial)", "2");
    }
    for (const MatchedDeclaration& declaration : explanation.declarations) {
      text += describe(declaration, &declaration == explanation.declarations.data());
    }
    return text;
  }

  [[nodiscard]] std::string describe(const MatchedDeclaration& declaration, bool won) const {
    std::string rule = fmt::format("{}: {}{}", declaration.name, declaration.value,
                                   declaration.important ? " !important" : "");
    if (!declaration.selector.empty())
      rule = fmt::format("{} {{ {} }}", declaration.selector, rule);
    if (!declaration.conditions.empty()) {
      rule = fmt::format("{} {{ {} }}", fmt::join(declaration.conditions, " "), rule);
    }
    const auto file = file_of(declaration);
    std::string where =
        file ? place(*file, declaration.position) : std::string(origin_name(declaration));
    if (file && declaration.selector.empty())
      where += fmt::format(" ({})", origin_name(declaration));
    return fmt::format("\n    {} {}  {}", won ? paint("won ", "32") : paint("lost", "31"),
                       paint(ascii::strip_and_collapse_whitespace(rule), won ? "0" : "9"),
                       paint(where, "2"));
  }

  void print_json(Node element, const std::vector<Explanation>& explanations) {
    JsonObject json;
    json.add("element", element_label(element));
    for (const Explanation& explanation : explanations) {
      std::vector<JsonObject> declarations;
      for (const MatchedDeclaration& declaration : explanation.declarations) {
        const auto file = file_of(declaration);
        JsonObject& entry = declarations.emplace_back();
        entry.add("name", declaration.name).add("value", declaration.value);
        entry.add("important", declaration.important).add("origin", origin_name(declaration));
        entry.add("selector", declaration.selector).add("specificity", declaration.specificity);
        entry.add("conditions", declaration.conditions).add("file", file);
        entry.add("line", file ? std::optional(declaration.position.line) : std::nullopt);
      }
      const Node ancestor = explanation.inherited_from;
      json.add(explanation.property,
               JsonObject()
                   .add("value", explanation.value)
                   .add("inherited_from",
                        ancestor ? std::optional(element_label(ancestor)) : std::nullopt)
                   .add("declarations", declarations));
    }
    output_.record(json);
  }

  const std::string& page_;
  Output& output_;
};

}  // namespace

void print_explanations(Node element, const std::vector<Explanation>& explanations,
                        const std::string& page, Output& output) {
  ExplanationPrinter(page, output).print(element, explanations);
}

}  // namespace hornbeam::cli
