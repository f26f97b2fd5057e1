// Reads any bytes as a stylesheet and as declarations, then styles and inlines a page with them.

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "hornbeam/hornbeam.hpp"

namespace {

using namespace hornbeam;

/// What a style reports must itself be a valid value.
void check_values_read_back(const ComputedStyle& style, const std::vector<Declaration>& declared) {
  for (const Declaration& declaration : declared) {
    const auto value = style.get(declaration.name);
    if (!value || !find_property(declaration.name)) continue;
    const std::string text = declaration.name + ':' + *value;
    const bool is_plain = value->find_first_of("(!;{") == std::string::npos;
    if (is_plain && declaration.value.find('(') == std::string::npos &&
        parse_declarations(text).list.empty()) {
      std::abort();
    }
  }
  for (const char* shorthand : {"background", "font", "transition", "border-radius", "grid"}) {
    if (!style.get(shorthand)) std::abort();
  }
}

void run(std::string_view css, bool quirks) {
  const Stylesheet sheet = parse_stylesheet(css, {.quirks = quirks});
  if (sheet.rules().size() != sheet.rule_count()) std::abort();
  for (const Diagnostic& diagnostic : sheet.diagnostics()) {
    if (diagnostic.position.offset > sheet.text().size()) std::abort();
  }
  const Declarations declarations = parse_declarations(css, {.quirks = quirks});
  if (const auto tracks = declarations.normal.grid_template_columns) (void)tracks->tracks();

  Document page = parse(std::string(quirks ? "" : "<!doctype html>") +
                        "<div id=a class='b c'><p>x<a href=#>y</a></p><svg><path/></svg></div>");
  const Node paragraph = page.query_selector("p");
  paragraph.set_attribute("style", sheet.text());
  const Cascade cascade(page, {.stylesheets = {sheet}, .max_value_size = 1 << 12});
  const Styles styles = cascade.compute();
  check_values_read_back(styles[paragraph], declarations.list);
  (void)cascade.explain(styles, paragraph);
  inline_css(page, {.stylesheets = {sheet}, .max_value_size = 1 << 12});
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    run({reinterpret_cast<const char*>(data), size}, size % 2 == 1);
  } catch (const hornbeam::LimitError&) {
    return 0;
  }
  return 0;
}
