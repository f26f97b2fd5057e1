// Between the tokenizer's tokens and the public ones, which own their strings.
#include "hornbeam/tokens.hpp"

#include <algorithm>
#include <set>

#include "base/huge_pages.hpp"
#include "dom/raw_text.hpp"
#include "encoding/validate.hpp"
#include "hornbeam/error.hpp"
#include "parser/decoding.hpp"
#include "parser/tokens.hpp"

namespace hornbeam {
namespace {

using Kind = tokenizer::Token::Kind;

// The tokenizer would have read the whole of it as a name.
dom::Name intern_token_name(dom::Storage& storage, const std::string& name) {
  using namespace std::string_view_literals;
  if (name.empty() || name.find_first_of(" \t\n\f\r/>\0"sv) != std::string::npos ||
      name.find('=', 1) != std::string::npos || !encoding::is_valid_utf8(name)) {
    throw EditError("'" + encoding::repair_utf8(name) + "' cannot be the name of an attribute");
  }
  return storage.names.intern(ascii::to_lower(name));
}

dom::Span store_attributes(dom::Storage& storage, const std::vector<TokenAttribute>& attributes) {
  const auto first = static_cast<std::uint32_t>(storage.attribute_records.size());
  std::set<dom::Name> seen;
  for (const TokenAttribute& attribute : attributes) {
    const dom::Name name = intern_token_name(storage, attribute.name);
    if (!seen.insert(name).second) continue;
    const dom::Span value = storage.strings.add(encoding::repair_utf8(attribute.value));
    storage.attribute_records.emplace_back() = {name, value, dom::no_offset};
  }
  return {first, static_cast<std::uint32_t>(seen.size())};
}

// A script that the end of the input cut short may never end, but it lets nothing out.
bool ends_early(std::string_view text, std::string_view holder) {
  return !dom::stays_in_raw_text(text, holder) &&
         !dom::stays_in_raw_text(std::string(text) + "-->", holder);
}

// Tokens made by hand could put there what would end the element when it is written.
void check_raw_text(const dom::Storage& storage) {
  for (dom::NodeId id = dom::root_node; id < storage.nodes.size(); ++id) {
    const dom::NodeRecord& node = storage.nodes[id];
    if (!dom::holds_only_text(storage, node.parent)) continue;
    const std::string_view holder = storage.names[storage.nodes[node.parent].type.name()];
    if (!node.is_text() ||
        (dom::holds_raw_text(storage, node.parent) && ends_early(storage.data(id), holder))) {
      throw EditError("<" + std::string(holder) + "> can hold only text that does not end it");
    }
  }
}

// The builder runs too, because it is what switches the tokenizer's state.
void convert_tokens(std::string_view utf8, const ParseOptions& options,
                    std::function<void(Token&)> visit) {
  parser::Pipeline pipeline(options, "", parser::decode_text(utf8, options).text());
  parser::TokenConverter converter(pipeline.storage(), std::move(visit));
  pipeline.run_tapped([&](const tokenizer::Token& token) { converter.add(token); });
}

}  // namespace

void parser::TokenConverter::begin(TokenKind kind, const tokenizer::Token& token) {
  owned_.kind = kind;
  owned_.name = storage_.names[token.name];
  owned_.data.clear();
  owned_.attributes.resize(token.is_start() ? token.payload.size : 0);
  owned_.self_closing = token.self_closing;
  owned_.public_id.reset();
  owned_.system_id.reset();
  owned_.force_quirks = token.is_doctype() && token.force_quirks;
  owned_.position = position_ = advance_position(storage_.strings.source(), position_, token.begin);
}

void parser::TokenConverter::add(const tokenizer::Token& token) {
  if (token.is_text() || token.is_null()) {
    if (!std::exchange(is_in_text_, true)) begin(TokenKind::text, token);
    owned_.data += token.is_text() ? storage_.strings[token.payload] : std::string_view("\0", 1);
    return;
  }
  if (std::exchange(is_in_text_, false)) visit_(owned_);
  switch (token.kind) {
    case Kind::start_tag:
      begin(TokenKind::start_tag, token);
      for (auto owned = owned_.attributes.begin();
           const dom::AttributeRecord& attribute : storage_.attributes(token.payload)) {
        owned->name = storage_.names[attribute.name];
        (owned++)->value = storage_.strings[attribute.value];
      }
      break;
    case Kind::end_tag: begin(TokenKind::end_tag, token); break;
    case Kind::comment:
    case Kind::processing_instruction:
      begin(token.kind == Kind::comment ? TokenKind::comment : TokenKind::processing_instruction,
            token);
      owned_.data = storage_.strings[token.payload];
      break;
    case Kind::doctype:
      begin(TokenKind::doctype, token);
      owned_.name = storage_.attribute(token.payload, dom::Name::name).value_or("");
      owned_.public_id = storage_.attribute(token.payload, dom::Name::public_);
      owned_.system_id = storage_.attribute(token.payload, dom::Name::system);
      break;
    default: return;
  }
  visit_(owned_);
}

std::vector<Token> tokenize(std::string_view utf8, const ParseOptions& options) {
  std::vector<Token> tokens;
  // A text and a tag for each `<` is nearly always enough, and a token is costly to move.
  reserve_in_huge_pages(
      tokens,
      std::min(2 * static_cast<std::size_t>(std::ranges::count(utf8, '<')), utf8.size() / 8) + 1);
  convert_tokens(utf8, options, [&](Token& token) { tokens.push_back(std::move(token)); });
  return tokens;
}

void for_each_token(std::string_view utf8, const std::function<void(const Token&)>& visitor,
                    const ParseOptions& options) {
  convert_tokens(utf8, options, std::cref(visitor));
}

Document build_tree(std::span<const Token> tokens, const ParseOptions& options) {
  ParseOptions ui = options;
  ui.dialect = Dialect::ui;
  ui.limits.max_extra_nodes = SIZE_MAX;  // A token makes at most one.
  parser::Pipeline pipeline(ui, "", "");
  dom::Storage& storage = pipeline.storage();
  parser::UiBuilder& builder = *pipeline.ui_builder();
  for (const Token& token : tokens) {
    tokenizer::Token stored{.payload = {}, .begin = dom::no_offset};
    stored.name = storage.names.intern(ascii::to_lower(encoding::repair_utf8(token.name)));
    if (token.kind == TokenKind::start_tag) {
      stored.kind = Kind::start_tag;
      stored.self_closing = token.self_closing;
      stored.payload = store_attributes(storage, token.attributes);
      const std::size_t reported = storage.diagnostics.size();
      builder.start_tag(stored);
      if (storage.diagnostics.size() != reported)
        storage.diagnostics.back().position = token.position;
    } else if (token.kind == TokenKind::end_tag) {
      builder.end_tag(stored);
    } else if (token.kind == TokenKind::text) {
      std::string text = encoding::repair_utf8(token.data);
      std::erase(text, '\0');
      stored.payload = storage.strings.add(text);
      if (!text.empty()) builder.text(stored);
    }
  }
  builder.other({});
  check_raw_text(storage);
  return pipeline.finish();
}

}  // namespace hornbeam
