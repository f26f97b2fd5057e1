#include "parser/tree_errors.hpp"

#include <fmt/core.h>

#include "base/utf8.hpp"
#include "tokenizer/errors.hpp"

namespace hornbeam::parser {
namespace {

std::string quote_tag(std::string_view opening, std::string_view tag_name) {
  const std::string_view shown = utf8::prefix(tag_name, 60);
  return fmt::format("`{}{}{}>`", opening, shown, shown.size() < tag_name.size() ? "..." : "");
}

std::string describe(const dom::Storage& storage, const tokenizer::Token& token) {
  if (token.is_start()) return quote_tag("<", storage.names[token.name]);
  if (token.is_end()) return quote_tag("</", storage.names[token.name]);
  return token.is_end_of_file() ? "the end of the input" : "text";
}

}  // namespace

void report_tree_error(dom::Storage& storage, const TreeError& error, const tokenizer::Token& token,
                       dom::NodeId element) {
  const dom::NodeRecord& record = storage.nodes[element];
  const Position opened = storage.position(record.offset);
  tokenizer::add_diagnostic(
      storage, error.code,
      fmt::format(
          fmt::runtime(error.message), fmt::arg("token", describe(storage, token)),
          fmt::arg("element", quote_tag("<", storage.names[record.type.name()])),
          fmt::arg("opened",
                   opened ? fmt::format(", opened at {}:{}", opened.line, opened.column) : "")),
      token.begin);
}

}  // namespace hornbeam::parser
