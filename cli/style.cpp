#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "base/ascii.hpp"
#include "explanations.hpp"
#include "framework/command.hpp"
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
      options_.stylesheets.push_back(parse_stylesheet_file_with_imports(file));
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
    options.load_stylesheet = input.stylesheet_loader();
    const Cascade cascade(input.document(), std::move(options));
    const Styles styles = cascade.compute();
    if (explain_) {
      for (const Node match : matches) {
        print_explanations(match, cascade.explain(styles, match, properties_), input.name(),
                           output);
      }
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

  [[nodiscard]] bool is_success(std::size_t total) const override { return total > 0; }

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
