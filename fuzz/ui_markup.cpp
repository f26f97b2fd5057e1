// The UI dialect gives one sound tree whole, in chunks, and in its two phases.
#include "hornbeam/tokens.hpp"
#include "parsing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hornbeam;
  return fuzz::run_parser_target(data, size, [](int choice, auto markup, ParseOptions options) {
    options.dialect = Dialect::ui;
    options.custom_elements = {"x-y"};
    const Document whole = parse_bytes(markup, options);
    fuzz::require_sound(whole);
    fuzz::require(!whole.root().first_child().next_sibling(), "more than one root");
    fuzz::require(test::fingerprint(test::parse_in_chunks(markup, 1 + choice, options)) ==
                      test::fingerprint(whole),
                  "chunks gave another document");
    fuzz::require(build_tree(tokenize(markup, options), options).to_html() ==
                      parse(markup, options).to_html(),
                  "the two phases gave another document");
  });
}
