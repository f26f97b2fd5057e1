// Sniffs and decodes any bytes. The text must be UTF-8, the same when decoded in two pieces, and
// the same again after being encoded and decoded.

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "encoding/decoder.hpp"
#include "encoding/encoder.hpp"
#include "encoding/sniff.hpp"
#include "encoding/validate.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hornbeam::encoding;
  constexpr std::string_view labels[] = {"",          "utf-8",  "utf-16le", "gb18030",    "big5",
                                         "shift_jis", "euc-jp", "euc-kr",   "iso-2022-jp"};
  if (size < 2) return 0;
  const std::string_view input(reinterpret_cast<const char*>(data) + 2, size - 2);
  const Decoded whole = sniff_and_decode(input, labels[data[0] % std::size(labels)]);
  if (!is_valid_utf8(whole.text())) std::abort();

  const std::size_t split = data[1] % (whole.bytes.size() + 1);
  std::string pieces;
  Decoder decoder(whole.encoding.name);
  decoder.decode(whole.bytes.substr(0, split), pieces);
  decoder.decode(whole.bytes.substr(split), pieces);
  decoder.finish(pieces);
  if (pieces != whole.text() || decoder.malformed() != whole.encoding.malformed) std::abort();

  if (whole.encoding.malformed || pieces.empty()) return 0;
  const std::string encoded = encode(pieces, whole.encoding.name, Unmappable::error);
  if (decode(encoded, {.name = whole.encoding.name}).text() != pieces) std::abort();
  return 0;
}
