// Fragments give a sound tree in every kind of context.
#include "parsing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hornbeam;
  static constexpr std::string_view contexts[] = {
      "template", "div",       "html",     "head",   "body",     "frameset",
      "form",     "table",     "tbody",    "tr",     "td",       "caption",
      "colgroup", "select",    "title",    "script", "noscript", "style",
      "svg",      "plaintext", "svg desc", "math",   "math mi",  "math annotation-xml"};
  return fuzz::run_parser_target(
      data, size, [](int choice, auto html, const ParseOptions& options) {
        const Document fragment =
            parse_fragment(html, contexts[choice % std::size(contexts)], options);
        fuzz::require_sound(fragment);
        fuzz::require(fragment.to_html() == fragment.root().inner_html(),
                      "two serializations differ");
      });
}
