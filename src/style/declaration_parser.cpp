#include "style/declaration_parser.hpp"

#include <algorithm>

#include "base/line_index.hpp"
#include "base/utf8.hpp"
#include "style/longhands.hpp"
#include "style/shorthands.hpp"

namespace hornbeam::style {
namespace {

using css::Token;
using css::TokenStream;
using css::TokenType;

std::optional<Declared::Kind> as_wide_keyword(TokenStream value) {
  const Token& token = value.next();
  if (token.type != TokenType::ident || !value.at_end()) return std::nullopt;
  const auto keyword = css::find_keyword<WideKeyword>(token.value);
  return keyword ? std::optional(static_cast<Declared::Kind>(*keyword)) : std::nullopt;
}

bool has_substitution(TokenStream value) {
  const auto tokens = value.tokens();
  return std::any_of(tokens.begin(), tokens.end(), is_substitution);
}

// https://drafts.csswg.org/css-syntax/#typedef-declaration-value
bool is_declaration_value(TokenStream value, bool top_level) {
  while (!value.at_end()) {
    const Token& token = value.next();
    if (token.opens_block()) {
      TokenStream inside = TokenStream::inside(token);
      if (token.is_function("var")) {
        const Token& name = inside.next();
        if (name.type != TokenType::ident || !is_custom_name(name.value)) return false;
        if (!inside.at_end() && !inside.accept(TokenType::comma)) return false;
      }
      if (!is_declaration_value(inside, false)) return false;
    } else if (token.closes_block() || token.type == TokenType::bad_string ||
               token.type == TokenType::bad_url || (top_level && token.delim == '!')) {
      return false;
    }
  }
  return true;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::size_t length = std::min(text.size(), longest);
  while (length > 0 && length < text.size() && utf8::is_continuation(text[length])) --length;
  std::string shown = ascii::strip_and_collapse_whitespace(text.substr(0, length));
  if (length < text.size()) return shown + "...";
  if (shown.ends_with('{') || shown.ends_with(';')) shown.pop_back();
  return std::string(ascii::trim_end(shown));
}

}  // namespace

std::vector<Diagnostic> to_diagnostics(std::span<const Skipped> skipped, std::string_view source) {
  constexpr std::string_view reasons[] = {"its selector is not valid",
                                          "it is not a valid rule here",
                                          "the at-rule is not known",
                                          "the property is not known",
                                          "the value is not valid for the property",
                                          "it is not a declaration"};
  std::vector<Diagnostic> diagnostics;
  const LineIndex lines(source);
  for (const auto& [fault, begin, end] : skipped) {
    diagnostics.push_back({std::string(css::keyword_name(fault)),
                           "skipped `" + excerpt(source.substr(begin, end - begin)) +
                               "`: " + std::string(reasons[static_cast<std::size_t>(fault)]),
                           lines.position(begin)});
  }
  return diagnostics;
}

std::optional<Fault> DeclarationParser::add(const css::Item& item, std::string_view source,
                                            bool quirks) {
  Declared model{.id = custom_property, .important = item.important, .offset = item.begin};
  if (is_custom_name(item.name)) {
    return add_custom(model, item, source) ? std::nullopt : std::optional(Fault::invalid_value);
  }
  const auto id = table_.find(item.name);
  if (!id) return Fault::unknown_property;
  model.id = *id;
  if (!add(model, item.tokens, {arena_, source, quirks})) return Fault::invalid_value;
  return std::nullopt;
}

// https://drafts.csswg.org/css-variables/#defining-variables
bool DeclarationParser::add_custom(Declared model, const css::Item& item, std::string_view source) {
  if (!is_declaration_value(item.tokens, true)) return false;
  model.kind =
      as_wide_keyword(item.tokens)
          .value_or(has_substitution(item.tokens) ? Declared::Kind::pending : Declared::Kind::text);
  model.value = Value(arena_->make(CustomValue{item.name, item.tokens.text(source)}));
  declarations_.push_back(model);
  return true;
}

bool DeclarationParser::add(Declared model, TokenStream value, const css::ValueContext& context) {
  if (const auto keyword = as_wide_keyword(value)) {
    model.kind = *keyword;
  } else if (has_substitution(value)) {
    if (!is_declaration_value(value, true)) return false;
    model.kind = Declared::Kind::pending;
    model.value = Value(value.text(context.source));
  } else if (model.id < longhand_count) {
    if (!consume_longhand(table_[model.id], value, context, model) || !value.at_end()) return false;
  } else {
    const Shorthand& shorthand = table_.shorthand(model.id);
    const std::size_t first = declarations_.size();
    for (const PropertyId longhand : shorthand.longhands) {
      declarations_.emplace_back(model).id = longhand;
    }
    const bool valid =
        parse_shorthand(shorthand, value, context, std::span(declarations_).subspan(first));
    if (!valid) declarations_.resize(first);
    return valid;
  }
  declarations_.push_back(model);
  return true;
}

// https://drafts.csswg.org/css-style-attr/#syntax
void DeclarationParser::add_list(css::Parser& parser, bool quirks, std::vector<Skipped>* skipped) {
  for (css::Item item; (item = parser.consume_block_item()).kind != css::Item::Kind::end;) {
    const auto fault = item.kind == css::Item::Kind::declaration
                           ? add(item, parser.source(), quirks)
                           : Fault::invalid_declaration;
    if (fault && skipped != nullptr) skipped->push_back({*fault, item.begin, item.end});
    if (item.has_block) parser.skip_block();
  }
}

DeclarationBlock DeclarationParser::take() {
  const DeclarationBlock block{
      arena_->copy(declarations_),
      std::any_of(declarations_.begin(), declarations_.end(),
                  [](const Declared& declared) { return declared.important; })};
  declarations_.clear();
  return block;
}

const Declared& initial_value(PropertyId id) {
  static css::Arena arena;
  static const std::vector<Declared> values = [] {
    std::vector<Declared> parsed(longhand_count);
    TextValueReader reader(arena);
    for (PropertyId i = 0; i < longhand_count; ++i) {
      const Longhand& longhand = properties()[i];
      TokenStream tokens = reader.tokenize(longhand.initial);
      parsed[i].id = i;
      consume_longhand(longhand, tokens, {&arena, longhand.initial}, parsed[i]);
    }
    return parsed;
  }();
  return values[id];
}

std::string serialize_declared(const Declared& declared) {
  if (declared.is_wide_keyword()) {
    return std::string(css::keyword_name(static_cast<WideKeyword>(declared.kind)));
  }
  if (declared.kind > Declared::Kind::typed) return std::string(declared.text());
  const Longhand& longhand = properties()[declared.id];
  if (declared.kind == Declared::Kind::omitted) return std::string(longhand.initial);
  if (longhand.type == ValueType::color && declared.value.as<Color>().is_current_color()) {
    return "currentcolor";
  }
  return serialize_value(longhand, declared.value);
}

WrittenDeclaration read_declaration(std::string_view source, std::uint32_t offset) {
  css::Arena arena;
  css::Parser parser(source.substr(offset), arena, SIZE_MAX);
  parser.enter_block();
  const css::Item item = parser.consume_block_item();
  return {is_custom_name(item.name) ? std::string(item.name) : ascii::to_lower(item.name),
          std::string(item.tokens.text(parser.source()))};
}

void append_declarations(std::vector<Declaration>& out, const Declared& declared,
                         Position position) {
  const auto append = [&](std::string_view name) {
    out.push_back({std::string(name), serialize_declared(declared), declared.important, position});
  };
  if (declared.id == custom_property) return append(declared.custom().name);
  const PropertyTable& table = properties();
  if (!declared.is_wide_keyword() || table.name(declared.id) == "all") {
    return append(table.name(declared.id));
  }
  for (const PropertyId longhand : table.expand(declared.id)) append(table.name(longhand));
}

}  // namespace hornbeam::style
