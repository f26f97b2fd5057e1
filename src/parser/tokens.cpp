// Between the tokenizer's tokens and the public ones, which own their strings.
#include "hornbeam/tokens.hpp"

#include <set>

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

}  // namespace

void parser::append_owned_token(std::vector<hornbeam::Token>& tokens, const dom::Storage& storage,
                                const tokenizer::Token& token) {
  if (token.is_end_of_file()) return;
  const bool is_text = token.is_text() || token.is_null();
  if (!is_text || tokens.empty() || tokens.back().kind != TokenKind::text) {
    tokens.push_back({.position = storage.position(token.begin)});
  }
  hornbeam::Token& owned = tokens.back();
  switch (token.kind) {
    case Kind::start_tag:
    case Kind::end_tag:
      owned.kind = token.is_start() ? TokenKind::start_tag : TokenKind::end_tag;
      owned.name = storage.names[token.name];
      owned.self_closing = token.self_closing;
      for (const dom::AttributeRecord& attribute : storage.attributes(token.payload)) {
        owned.attributes.push_back({std::string(storage.names[attribute.name]),
                                    std::string(storage.strings[attribute.value])});
      }
      break;
    case Kind::text: owned.data += storage.strings[token.payload]; break;
    case Kind::null_character: owned.data += '\0'; break;
    case Kind::comment:
    case Kind::processing_instruction:
      owned.kind =
          token.kind == Kind::comment ? TokenKind::comment : TokenKind::processing_instruction;
      owned.name = storage.names[token.name];
      owned.data = storage.strings[token.payload];
      break;
    case Kind::doctype:
      owned.kind = TokenKind::doctype;
      owned.name = storage.attribute(token.payload, dom::Name::name).value_or("");
      owned.public_id = storage.attribute(token.payload, dom::Name::public_);
      owned.system_id = storage.attribute(token.payload, dom::Name::system);
      owned.force_quirks = token.force_quirks;
      break;
    case Kind::end_of_file: break;
  }
}

// The builder runs too, because it is what switches the tokenizer's state.
std::vector<Token> tokenize(std::string_view utf8, const ParseOptions& options) {
  parser::Pipeline pipeline(options, "", parser::decode_text(utf8, options).text());
  std::vector<Token> tokens;
  pipeline.run_tapped([&](const tokenizer::Token& token) {
    parser::append_owned_token(tokens, pipeline.storage(), token);
  });
  return tokens;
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
