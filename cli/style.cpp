#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "base/ascii.hpp"
#include "framework/command.hpp"
#include "framework/text.hpp"
#include "hornbeam/cascade.hpp"
#include "hornbeam/selector.hpp"

namespace hornbeam::cli {
namespace {

Viewport parse_viewport(const std::string& text) {
  unsigned width = 0;
  unsigned height = 0;
  const char* const end = text.data() + text.size();
  const char* at = std::from_chars(text.data(), end, width).ptr;
  if (at == end || (*at != 'x' && *at != 'X') || std::from_chars(at + 1, end, height).ptr != end ||
      width == 0 || height == 0) {
    throw UsageError("--viewport needs WIDTHxHEIGHT in pixels, such as 390x844, not " + text);
  }
  return {static_cast<float>(width), static_cast<float>(height)};
}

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

/// Prints why the properties of a page's elements have their values.
class ExplanationPrinter {
 public:
  ExplanationPrinter(const Input& input, Output& output)
      : page_(input.page().source() == "-" ? "<stdin>" : input.page().source()), output_(output) {}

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
      const bool won = &declaration == explanation.declarations.data();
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
      text += fmt::format("\n    {} {}  {}", won ? paint("won ", "32") : paint("lost", "31"),
                          paint(ascii::strip_and_collapse_whitespace(rule), won ? "0" : "9"),
                          paint(where, "2"));
    }
    return text;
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

  std::string page_;
  Output& output_;
};

class StyleCommand final : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.positional("SELECTOR", selector_text_, "The elements to print");
    arguments.option("-p,--property", "NAME", property_lists_,
                     "Print only this property, or these, between commas");
    arguments.flag("--explain", explain_, "Show which declaration won, and which lost");
    arguments.option("--viewport", "WxH", viewport_, "The size of the window; 1280x720 by default");
    arguments.flag("--dark", dark_, "Prefer the dark colour scheme");
    arguments.flag("--print", print_, "Style for paper");
    arguments.option("--css", "FILE", sheet_files_, "Add a stylesheet after the page's own");
  }

  void prepare(Settings& /*settings*/) override {
    selector_ = Selector(selector_text_);
    if (viewport_) options_.viewport = parse_viewport(*viewport_);
    if (dark_) options_.color_scheme = ColorScheme::dark;
    if (print_) options_.media_type = MediaType::print;
    for (const std::string& file : sheet_files_)
      options_.stylesheets.push_back(parse_stylesheet_file(file));
    for (std::string list : property_lists_) {
      std::ranges::replace(list, ',', ' ');
      for (std::string_view rest = ascii::trim(list); !rest.empty();)
        add_property(ascii::take_word(rest));
    }
    if (!properties_.empty() || explain_) return;
    for (const Property property : computed_properties())
      properties_.emplace_back(property_name(property));
  }

  std::size_t run(Input& input, Output& output) const override {
    const std::vector<Node> matches = input.document().query_selector_all(*selector_);
    if (matches.empty()) return 0;
    StyleOptions options = options_;
    if (const auto file = input.local_file())
      options.load_stylesheet = load_from_folder(file->parent_path());
    const Cascade cascade(input.document(), std::move(options));
    const Styles styles = cascade.compute();
    if (explain_) {
      ExplanationPrinter printer(input, output);
      for (const Node match : matches)
        printer.print(match, cascade.explain(styles, match, properties_));
      return matches.size();
    }
    std::unordered_map<const ComputedStyle*, JsonObject> records;
    for (const Node match : matches) {
      const auto [record, is_new] = records.try_emplace(&styles[match]);
      for (std::size_t i = 0; is_new && i < properties_.size(); ++i) {
        record->second.add(properties_[i], styles[match].get(properties_[i]));
      }
      output.record(record->second);
    }
    return matches.size();
  }

  ExitStatus finish(std::size_t total, Output& /*output*/) override {
    return total == 0 ? ExitStatus::negative : ExitStatus::done;
  }

 private:
  void add_property(std::string_view name) {
    if (!name.starts_with("--") && longhands_of(name).empty()) {
      throw UsageError(fmt::format("there is no CSS property called {}", name));
    }
    if (std::ranges::find(properties_, name) == properties_.end()) properties_.emplace_back(name);
  }

  std::string selector_text_;
  std::vector<std::string> property_lists_;
  std::vector<std::string> sheet_files_;
  std::optional<std::string> viewport_;
  bool explain_ = false;
  bool dark_ = false;
  bool print_ = false;

  std::optional<Selector> selector_;
  std::vector<std::string> properties_;
  StyleOptions options_;
};

const Registration<StyleCommand> style_command({
    .name = "style",
    .summary = "Print the computed style of each match of a selector",
    .examples = "hornbeam style h1 -p font-size,color page.html\n"
                "hornbeam style nav -p display --viewport 390x844 page.html\n"
                "hornbeam style .price -p color --explain page.html  # which rule won, and where",
});

}  // namespace
}  // namespace hornbeam::cli
