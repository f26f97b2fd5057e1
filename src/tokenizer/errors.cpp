#include "tokenizer/errors.hpp"

#include "base/utf8.hpp"

namespace hornbeam::tokenizer {

void add_diagnostic(dom::Storage& storage, std::string_view code, std::string message,
                    std::uint32_t offset) {
  storage.diagnostics.push_back({std::string(code), std::move(message), storage.position(offset)});
}

void report_error(dom::Storage& storage, const ParseError& error, std::uint32_t offset) {
  add_diagnostic(storage, error.code, std::string(error.message), offset);
}

void check_input_stream(dom::Storage& storage) {
  const std::string_view source = storage.strings.source();
  for (std::string_view rest = source; !rest.empty();) {
    const auto offset = static_cast<std::uint32_t>(source.size() - rest.size());
    const char32_t c = utf8::take(rest);
    if (!is_stray_control(c) && !is_noncharacter(c)) continue;
    const ParseError& found = is_noncharacter(c) ? error::noncharacter_in_input_stream
                                                 : error::control_character_in_input_stream;
    report_error(storage, found, offset);
  }
}

}  // namespace hornbeam::tokenizer
