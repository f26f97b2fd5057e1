// Whole documents: the tree is sound, diagnostics do not change it, and every format can be
// written.
#include "hornbeam/tokens.hpp"
#include "parsing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hornbeam;
  return fuzz::run_parser_target(data, size, [](int choice, auto html, ParseOptions options) {
    const Document document = parse(html, options);
    fuzz::require_sound(document);
    if (options.diagnostics) {
      options.diagnostics = false;
      fuzz::require(parse(html, options).to_html() == document.to_html(), "diagnostics changed it");
    }
    if (choice % 8 <= static_cast<int>(Format::html5lib)) {
      fuzz::require(!format(document.root(), Format(choice % 8)).empty(), "nothing was written");
    } else {
      fuzz::require(tokenize(html, options).size() <= html.size(), "more tokens than bytes");
    }
  });
}
