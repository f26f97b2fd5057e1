#include "hornbeam/parse.hpp"

#include "hornbeam/file.hpp"
#include "parser/decoding.hpp"

namespace hornbeam {
namespace {

// Within the parser, no context means a whole document.
std::string_view context_or_default(std::string_view context) noexcept {
  return context.empty() ? "template" : context;
}

}  // namespace

Document parse(std::string_view utf8, const ParseOptions& options) {
  return parser::parse_text(utf8, "", options);
}

Document parse_fragment(std::string_view utf8, std::string_view context,
                        const ParseOptions& options) {
  return parser::parse_text(utf8, context_or_default(context), options);
}

Document parse_bytes(std::string_view bytes, const ParseOptions& options) {
  return parser::parse_encoded(bytes, "", options);
}

Document parse_fragment_bytes(std::string_view bytes, std::string_view context,
                              const ParseOptions& options) {
  return parser::parse_encoded(bytes, context_or_default(context), options);
}

Document parse_file(const std::filesystem::path& path, const ParseOptions& options) {
  return parse_bytes(read_file(path, options.limits.max_bytes), options);
}

}  // namespace hornbeam
