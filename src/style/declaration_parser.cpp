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

inline std::optional<Declared::Kind> as_wide_keyword(TokenStream value) {
  const Token& token = value.next();
  if (token.type != TokenType::ident || !value.at_end()) return std::nullopt;
  // Their initials spare most keywords a search.
  const char initial = ascii::to_lower(token.value[0]);
  if (initial != 'i' && initial != 'r' && initial != 'u') return std::nullopt;
  const auto keyword = css::find_keyword<WideKeyword>(token.value);
  return keyword ? std::optional(static_cast<Declared::Kind>(*keyword)) : std::nullopt;
}

/// What a value is, as far as can be told without a property: `text` or `pending`.
/// https://drafts.csswg.org/css-syntax/#typedef-declaration-value
[[gnu::always_inline]] inline std::optional<Declared::Kind> classify(TokenStream value) {
  auto kind = Declared::Kind::text;
  constexpr auto plain = css::set_of(TokenType::ident, TokenType::hash, TokenType::number,
                                     TokenType::percentage, TokenType::dimension, TokenType::comma);
  int depth = 0;
  for (const Token& token : value.tokens()) {
    if ((css::set_of(token.type) & plain) != 0) continue;
    if (token.opens_block()) {
      ++depth;
      if (!is_substitution(token)) continue;
      kind = Declared::Kind::pending;
      TokenStream inside = TokenStream::inside(token);
      const Token& name = inside.next();
      if (name.type != TokenType::ident) return std::nullopt;
      if (!inside.at_end() && inside.peek().type != TokenType::comma) return std::nullopt;
      if (token.is_function("var") && !is_custom_name(name.value)) return std::nullopt;
    } else if (token.extent == 0) {
      --depth;
    } else if (token.closes_block() || token.type == TokenType::bad_string ||
               token.type == TokenType::bad_url || (depth == 0 && token.delim == '!')) {
      return std::nullopt;
    }
  }
  return kind;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string shown = ascii::strip_and_collapse_whitespace(utf8::prefix(text, longest));
  if (text.size() > longest) return shown + "...";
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
  const std::ptrdiff_t earlier = next_ - first_;
  if (is_custom_name(item.name)) {
    if (!add_custom(item, source)) return Fault::invalid_value;
  } else {
    const auto id = table_.find(item.name);
    if (!id) return Fault::unknown_property;
    if (!add(*id, item.tokens, {arena_, source, quirks})) return Fault::invalid_value;
  }
  for (Declared& declared : std::span(first_ + earlier, next_)) {
    declared.important = item.important;
    declared.offset = item.begin;
  }
  has_important_ |= item.important;
  return std::nullopt;
}

void DeclarationParser::make_room() {
  constexpr std::size_t largest_chunk = 1024;
  chunk_size_ = std::min(2 * chunk_size_, largest_chunk);
  const std::size_t size = chunk_size_ + 2 * static_cast<std::size_t>(next_ - first_);
  auto* chunk = arena_->allocate<Declared>(size);
  next_ = std::uninitialized_copy(first_, next_, chunk);
  first_ = chunk;
  end_ = chunk + size;
}

[[gnu::always_inline]] inline Declared& DeclarationParser::append(PropertyId id,
                                                                  Declared::Kind kind) {
  if (next_ == end_) make_room();
  Declared& declared = *std::construct_at(next_++);
  declared.id = id;
  declared.kind = kind;
  return declared;
}

// https://drafts.csswg.org/css-variables/#defining-variables
inline bool DeclarationParser::add_custom(const css::Item& item, std::string_view source) {
  const auto kind = classify(item.tokens);
  if (!kind) return false;
  auto* custom = arena_->allocate<CustomValue>(1);
  custom->name = item.name;
  custom->text = item.tokens.text(source);
  append(custom_property, as_wide_keyword(item.tokens).value_or(*kind)).value.set(custom);
  return true;
}

bool DeclarationParser::add(PropertyId id, TokenStream value, const css::ValueContext& context) {
  auto kind = as_wide_keyword(value);
  if (!kind) kind = classify(value);
  if (!kind) return false;
  if (kind != Declared::Kind::text) {
    append(id, *kind).value.set(value.text(context.source));
    return true;
  }
  const std::span<const PropertyId> longhands = table_.expand(id);
  for (const PropertyId longhand : longhands) append(longhand, Declared::Kind::omitted);
  const std::span<Declared> parts(next_ - longhands.size(), next_);
  const bool valid = id < longhand_count
                         ? consume_longhand(table_[id], value, context, parts[0]) && value.at_end()
                         : parse_shorthand(table_.shorthand(id), value, context, parts);
  if (!valid) next_ = parts.data();
  return valid;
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
