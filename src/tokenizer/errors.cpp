#include "tokenizer/errors.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace hornbeam::tokenizer {

namespace {

void check_character(dom::Storage& storage, std::uint32_t offset) {
  std::string_view rest = storage.strings.source().substr(offset);
  const char32_t c = utf8::take(rest);
  if (is_noncharacter(c)) report_error(storage, error::noncharacter_in_input_stream, offset);
  if (is_stray_control(c)) report_error(storage, error::control_character_in_input_stream, offset);
}

}  // namespace

void add_diagnostic(dom::Storage& storage, std::string_view code, std::string message,
                    std::uint32_t offset) {
  storage.diagnostics.push_back({std::string(code), std::move(message), storage.position(offset)});
}

void report_error(dom::Storage& storage, const ParseError& error, std::uint32_t offset) {
  add_diagnostic(storage, error.code, std::string(error.message), offset);
}

void check_input_stream(dom::Storage& storage) {
  // Controls, and the first bytes of C1 controls and noncharacters.
  const auto is_suspect = [](std::uint8_t byte) -> std::uint8_t {
    return (byte < ' ') - (byte == '\n') - (byte == '\t') - (byte == '\r') + (byte == 0x7F) +
           (byte == 0xC2) + (byte >= 0xEF);
  };
  const std::string_view source = storage.strings.source();
  for (std::size_t block = 0; block < source.size(); block += dom::string_padding) {
    std::uint8_t suspects = 0;  // With no early exit the compiler vectorizes this loop.
#pragma GCC unroll 1
    for (std::size_t at = 0; at < dom::string_padding; ++at)
      suspects |= is_suspect(source.data()[block + at]);
    if (suspects == 0) continue;
    for (std::size_t at = block; at < std::min(block + dom::string_padding, source.size()); ++at) {
      if (is_suspect(source[at]) != 0) check_character(storage, static_cast<std::uint32_t>(at));
    }
  }
}

}  // namespace hornbeam::tokenizer
