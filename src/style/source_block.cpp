#include "style/source_block.hpp"

#include <algorithm>

#include "css/serialize.hpp"
#include "style/css_rewriter.hpp"
#include "style/longhands.hpp"

namespace hornbeam::style {
namespace {

bool is_whole_declaration(const css::Item& item) {
  const auto is_broken = [](const css::Token& token) {
    return token.type == css::TokenType::bad_string;
  };
  return item.kind == css::Item::Kind::declaration && !item.tokens.at_end() &&
         std::ranges::none_of(item.tokens.tokens(), is_broken);
}

/// `source` starts at the offset `start` of its sheet.
void read_source_declaration(const css::Item& item, std::string_view source, std::uint32_t start,
                             SourceDeclaration& declaration) {
  const auto tokens = item.tokens.tokens();
  declaration.name = item.name;
  declaration.value = item.tokens.text(source);
  declaration.begin = start + item.begin;
  declaration.value_begin = start + tokens.front().begin;
  declaration.value_end = start + tokens.back().end;
  declaration.important = item.important;
  declaration.has_variables =
      std::ranges::any_of(tokens, [](const css::Token& token) { return token.is_function("var"); });
  const auto id = properties().find(item.name);
  if (!id) return;
  for (const PropertyId longhand : properties().expand(*id)) {
    declaration.longhands.set(longhand);
    declaration.physical.set(to_physical(longhand, WritingMode::horizontal_tb, Direction::ltr));
  }
}

}  // namespace

void read_source_block(const Match& match, css::Parser& parser, SourceBlock& block) {
  const Rule* rule = match.candidate != nullptr ? match.candidate->active->rule : nullptr;
  const std::uint32_t start = rule != nullptr ? rule->block_begin : 0;
  parser.reset(match.source().substr(start));
  if (rule != nullptr) parser.enter_block();
  auto parsed = match.block->declarations;
  for (css::Item item; (item = parser.consume_block_item()).kind != css::Item::Kind::end;) {
    // What follows a nested rule is a rule of its own.
    if ((item.has_block || item.kind == css::Item::Kind::at_rule) && rule != nullptr) break;
    if (item.has_block) parser.skip_block();
    if (!is_whole_declaration(item)) continue;
    block.stand_ins.push_back({.important = item.important,
                               .offset = static_cast<std::uint32_t>(block.declarations.size())});
    block.stand_in_block.has_important |= item.important;
    SourceDeclaration& declaration = block.declarations.emplace_back();
    read_source_declaration(item, parser.source(), start, declaration);
    while (!parsed.empty() && parsed[0].offset < declaration.begin) parsed = parsed.subspan(1);
    declaration.is_valid = !parsed.empty() && parsed[0].offset == declaration.begin;
    if (!declaration.is_valid) declaration.physical.reset();
    if (rule != nullptr) {
      css::serialize_identifier(declaration.text, item.name);
      write_attribute_value(declaration.text += ": ", item.tokens, parser.source());
    }
  }
  block.stand_in_block.declarations = block.stand_ins;
}

}  // namespace hornbeam::style
