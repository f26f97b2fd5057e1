#include "style/longhands.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "css/color.hpp"
#include "css/serialize.hpp"
#include "hornbeam/css_values.hpp"

namespace hornbeam::style {
namespace {

using css::Token;
using css::TokenStream;
using css::TokenType;

/// The older spellings that browsers still take for a keyword.
std::string_view standard_spelling(std::string_view word) {
  static constexpr std::string_view spellings[][2] = {{"-webkit-flex", "flex"},
                                                      {"-webkit-inline-flex", "inline-flex"},
                                                      {"-webkit-fill-available", "stretch"},
                                                      {"-webkit-fit-content", "fit-content"},
                                                      {"-webkit-max-content", "max-content"},
                                                      {"-webkit-min-content", "min-content"},
                                                      {"-webkit-match-parent", "match-parent"},
                                                      {"-webkit-grab", "grab"},
                                                      {"-webkit-grabbing", "grabbing"},
                                                      {"-webkit-zoom-in", "zoom-in"},
                                                      {"-webkit-zoom-out", "zoom-out"}};
  for (const auto& [old, standard] : spellings) {
    if (ascii::equals_ignoring_case(word, old)) return standard;
  }
  return {};
}

std::optional<std::uint8_t> find_own_keyword(const css::NameTable& keywords, const Token& token) {
  if (token.type != TokenType::ident) return std::nullopt;
  if (const auto index = keywords.find(token.value)) return index;
  if (&keywords == &css::keywords_of<Overflow>() && token.is_ident("overlay")) {
    return static_cast<std::uint8_t>(Overflow::auto_);
  }
  return keywords.find(standard_spelling(token.value));
}

// https://quirks.spec.whatwg.org/#the-hashless-hex-color-quirk
std::optional<Color> consume_hashless_color(TokenStream& tokens, std::string_view source) {
  TokenStream rest = tokens;
  const Token& token = rest.next();
  std::string digits(rest.since(tokens).text(source));
  if (token.is_integer && digits.size() < 6) digits.insert(0, 6 - digits.size(), '0');
  const auto color = digits.size() % 3 == 0 ? css::parse_hex_color(digits) : std::nullopt;
  if (!color) return std::nullopt;
  tokens = rest;
  return *color;
}

std::optional<Color> consume_color_or_paint(const Longhand& longhand, TokenStream& tokens,
                                            const css::ValueContext& context) {
  if (const auto color = css::consume_color(tokens, context)) return color;
  if (longhand.grammar == nullptr) {
    return context.quirks ? consume_hashless_color(tokens, context.source) : std::nullopt;
  }
  std::string paint;
  if (!consume_matching(tokens, *longhand.grammar, context, {.normal_form = &paint})) return {};
  return Color(context.arena->make(Color::Detail{context.arena->copy_text(paint), {0, 0, 0, 0}}));
}

std::optional<double> consume_number(TokenStream& tokens, css::NumericType type,
                                     const css::ValueContext& context) {
  const auto number = css::consume_numeric(tokens, type, *context.arena);
  return number ? std::optional(css::evaluate(*number, context.sizes(), 1)) : std::nullopt;
}

std::optional<float> consume_factor(const Longhand& longhand, TokenStream& tokens,
                                    const css::ValueContext& context) {
  const auto number = consume_number(tokens, longhand.numeric, context);
  if (!number) return std::nullopt;
  const bool is_alpha = (longhand.numeric.categories & css::category::percentage) != 0;
  return css::to_finite(is_alpha ? std::clamp(*number, 0.0, 1.0) : *number);
}

std::optional<int> consume_integer(TokenStream& tokens, const css::ValueContext& context) {
  const Token& token = tokens.peek();
  const auto number = css::consume_numeric(tokens, {css::category::integer}, *context.arena);
  return number ? std::optional(css::to_integer(token, *number, context.sizes())) : std::nullopt;
}

std::optional<ZIndex> consume_z_index(TokenStream& tokens, const css::ValueContext& context) {
  if (tokens.accept_ident("auto")) return ZIndex();
  const auto number = consume_integer(tokens, context);
  return number ? std::optional(ZIndex(*number)) : std::nullopt;
}

constexpr std::pair<std::string_view, FontWeight> weight_keywords[] = {
    {"bolder", FontWeight::bolder},
    {"lighter", FontWeight::lighter},
    {"normal", FontWeight::normal},
    {"bold", FontWeight::bold}};

std::optional<FontWeight> consume_font_weight(TokenStream& tokens,
                                              const css::ValueContext& context) {
  for (const auto& [name, weight] : weight_keywords) {
    if (tokens.accept_ident(name)) return weight;
  }
  if (tokens.peek().number > 1000) return std::nullopt;
  const auto number = consume_number(tokens, {css::category::number, 1}, context);
  if (!number) return std::nullopt;
  return static_cast<FontWeight>(std::lround(std::clamp(*number, 1.0, 1000.0)));
}

std::optional<CornerRadius> consume_corner(const Longhand& longhand, TokenStream& tokens,
                                           const css::ValueContext& context) {
  const auto horizontal = consume_length(longhand, tokens, context);
  if (!horizontal) return std::nullopt;
  return CornerRadius{*horizontal, consume_length(longhand, tokens, context).value_or(*horizontal)};
}

template <class T>
bool declare(const std::optional<T>& value, Declared& declared) noexcept {
  if (!value) return false;
  declared.kind = Declared::Kind::typed;
  declared.value.set(*value);
  return true;
}

bool has_relative_unit(const Token& token) {
  const auto unit = token.type == TokenType::dimension ? css::unit_of(token) : std::nullopt;
  return unit >= Unit::em && unit < Unit::deg;
}

std::optional<Value> consume_any_number(const Longhand& longhand, TokenStream& tokens,
                                        const css::ValueContext& context) {
  const auto boxed = [](auto number) {
    return number ? std::optional(Value(*number)) : std::nullopt;
  };
  switch (longhand.type) {
    case ValueType::integer: return boxed(consume_integer(tokens, context));
    case ValueType::z_index: return boxed(consume_z_index(tokens, context));
    case ValueType::font_weight: return boxed(consume_font_weight(tokens, context));
    default: return boxed(consume_factor(longhand, tokens, context));
  }
}

/// A number has no room for a calculation, so one such as `calc(1em / 1px)` stays text until there
/// is an element.
bool declare_number(const Longhand& longhand, TokenStream& tokens, const css::ValueContext& context,
                    Declared& declared) {
  const TokenStream start = tokens;
  if (!declare(consume_any_number(longhand, tokens, context), declared)) return false;
  const TokenStream number = tokens.since(start);
  if (context.element == nullptr && std::ranges::any_of(number.tokens(), has_relative_unit)) {
    declared.kind = Declared::Kind::text;
    declared.value.set(number.text(context.source));
  }
  return true;
}

}  // namespace

std::optional<Length> consume_length(const Longhand& longhand, TokenStream& tokens,
                                     const css::ValueContext& context) {
  const Token& token = tokens.peek();
  if (token.type == TokenType::ident) {
    const auto keyword = find_own_keyword(css::keywords_of<LengthKeyword>(), token);
    if (!keyword || (longhand.length_keywords >> *keyword & 1) == 0) return std::nullopt;
    tokens.next();
    return static_cast<LengthKeyword>(*keyword);
  }
  if (const auto length = css::consume_numeric(tokens, longhand.numeric, *context.arena)) {
    return length;
  }
  // https://quirks.spec.whatwg.org/#the-unitless-length-quirk
  if (!context.quirks || token.type != TokenType::number) return std::nullopt;
  if (token.number < longhand.numeric.minimum) return std::nullopt;
  return Length::px(css::to_finite(tokens.next().number));
}

void declare_matched(const Longhand& longhand, TokenStream tokens, std::string_view source,
                     Declared& declared) {
  if (longhand.type == ValueType::keyword && tokens.tokens().size() == 1 &&
      declare(find_own_keyword(*longhand.keywords, tokens.peek()), declared)) {
    return;
  }
  declared.kind = Declared::Kind::text;
  declared.value.set(tokens.text(source));
}

bool consume_longhand(const Longhand& longhand, TokenStream& tokens,
                      const css::ValueContext& context, Declared& declared) {
  using enum ValueType;
  switch (longhand.type) {
    case length: return declare(consume_length(longhand, tokens, context), declared);
    case corner_radius: return declare(consume_corner(longhand, tokens, context), declared);
    case color: return declare(consume_color_or_paint(longhand, tokens, context), declared);
    default: break;
  }
  if (is_number(longhand.type)) return declare_number(longhand, tokens, context, declared);
  const TokenStream start = tokens;
  if (longhand.grammar != nullptr) {
    if (consume_matching(tokens, *longhand.grammar, context, {.keywords = longhand.keywords})) {
      declare_matched(longhand, tokens.since(start), context.source, declared);
      return true;
    }
    if (longhand.type != keyword || !tokens.peek().value.starts_with("-webkit-")) return false;
  }
  if (!declare(find_own_keyword(*longhand.keywords, tokens.peek()), declared)) return false;
  tokens.next();
  return true;
}

std::string serialize_value(const Longhand& longhand, const Value& value) {
  using enum ValueType;
  switch (longhand.type) {
    case keyword: {
      const std::string_view name = longhand.keywords->name(value.as<std::uint8_t>());
      std::string words(name);
      for (const std::string_view first :
           {"underline-", "overline-", "last-", "block-", "column-d"}) {
        const std::size_t at = name.find(first);
        if (at != std::string_view::npos) words[at + first.find('-')] = ' ';
      }
      return words;
    }
    case length: return value.as<Length>().to_string();
    case corner_radius: {
      const auto [horizontal, vertical] = value.as<CornerRadius>();
      return horizontal.to_string() + (horizontal == vertical ? "" : ' ' + vertical.to_string());
    }
    case color: return value.as<Color>().to_string();
    case number: return Length(value.as<float>(), Unit::number).to_string();
    case integer: return std::to_string(value.as<int>());
    case z_index:
      return value.as<ZIndex>().is_auto() ? "auto" : std::to_string(value.as<ZIndex>().value());
    case font_weight: {
      const auto weight = value.as<FontWeight>();
      if (weight < FontWeight::bolder) return std::to_string(static_cast<int>(weight));
      return weight == FontWeight::bolder ? "bolder" : "lighter";
    }
    case grid_tracks: return std::string(value.as<GridTracks>().text());
    case grid_line: return std::string(value.as<GridLine>().text());
    default: return std::string(value.as<std::string_view>());
  }
}

}  // namespace hornbeam::style
