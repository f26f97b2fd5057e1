// Bytes in any encoding give the same document in chunks as whole.
#include "parsing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hornbeam;
  return fuzz::run_parser_target(data, size, [](int choice, auto bytes, ParseOptions options) {
    options.diagnostics = false;  // With them, the chunks' work would be done again.
    Parser parser(options);
    const std::size_t step = 1 + choice % 32;
    for (std::size_t at = 0; at < bytes.size(); at += step) {
      parser.feed(bytes.substr(at, step));
      if (at / step == 3) fuzz::require_sound(parser.document());
    }
    const Document chunked = parser.finish();
    fuzz::require_sound(chunked);
    fuzz::require(test::fingerprint(chunked) == test::fingerprint(parse_bytes(bytes, options)),
                  "chunks gave another document");
  });
}
