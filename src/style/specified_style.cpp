// Style, and the two ways to make one.
#include <algorithm>
#include <array>
#include <ranges>
#include <unordered_set>

#include "base/hash.hpp"
#include "base/line_index.hpp"
#include "style/access.hpp"
#include "style/declaration_parser.hpp"
#include "style/longhands.hpp"
#include "style/sheet.hpp"

namespace hornbeam {
namespace style {

struct ParsedList {
  std::string source;
  css::Arena arena;
  std::span<const Declared> declarations;
  std::vector<Skipped> skipped;
};

struct SpecifiedValues {
  std::shared_ptr<ParsedList> list;
  std::vector<std::pair<PropertyId, const Declared*>> winners;  // By longhand or custom property.
};

namespace {

std::shared_ptr<ParsedList> parse_list(std::string_view text, const CssOptions& options) {
  auto list = std::make_shared<ParsedList>();
  list->source = decode_css_text(text).text();
  css::Parser parser(list->source, list->arena, options.max_nesting);
  DeclarationParser declarations(list->arena);
  declarations.add_list(parser, options.quirks, &list->skipped);
  list->declarations = declarations.take().declarations;
  return list;
}

template <class T, std::optional<T> Style::*field>
void set_field(Style& style, const Value& value) {
  style.*field = value.as<T>();
}

void set_typed_field(Style& style, Declared declared, css::Arena& arena) {
#define HORNBEAM_SETTER(name, Type, ...) set_field<Type, &Style::name>,
  static constexpr void (*setters[])(Style&,
                                     const Value&) = {HORNBEAM_TYPED_PROPERTIES(HORNBEAM_SETTER)};
#undef HORNBEAM_SETTER
  if (declared.kind == Declared::Kind::omitted) declared = initial_value(declared.id);
  if (declared.kind == Declared::Kind::typed) setters[declared.id](style, declared.value);
  if (declared.kind != Declared::Kind::text) return;
  const Longhand& longhand = properties()[declared.id];
  if (is_number(longhand.type)) return;
  TextValueReader reader(arena);
  const auto normal_form = arena.copy_text(reader.normalize(longhand, declared.text(), nullptr));
  setters[declared.id](style, reader.to_typed(longhand, normal_form, arena));
}

/// The style that the declarations with each of these flags give, the first flag being strongest.
Style make_style(const std::shared_ptr<ParsedList>& list, std::initializer_list<bool> importances) {
  Style style;
  auto values = std::make_shared<SpecifiedValues>();
  values->list = list;
  std::array<bool, longhand_count> is_set{};
  std::unordered_set<std::string_view, KeyedHash> custom_names;
  const auto add = [&](const Declared& declared) {
    if (declared.id == custom_property) {
      const bool is_new = custom_names.insert(declared.custom().name).second;
      if (is_new) values->winners.emplace_back(custom_property, &declared);
      return;
    }
    for (const PropertyId id : properties().expand(declared.id)) {
      if (std::exchange(is_set[id], true)) continue;
      values->winners.emplace_back(id, &declared);
      if (id < typed_count) set_typed_field(style, declared, list->arena);
    }
  };
  for (const bool important : importances) {
    for (const Declared& declared : std::views::reverse(list->declarations)) {
      if (declared.important == important) add(declared);
    }
  }
  Access::values(style) = std::move(values);
  return style;
}

const Declared* find_winner(const SpecifiedValues* values, PropertyId id,
                            std::string_view custom_name = {}) {
  if (values == nullptr) return nullptr;
  for (const auto& [property, winner] : values->winners) {
    if (property == id && (id != custom_property || winner->custom().name == custom_name)) {
      return winner;
    }
  }
  return nullptr;
}

std::optional<std::string> text_of(const Declared* declared) {
  return declared != nullptr ? std::optional(serialize_declared(*declared)) : std::nullopt;
}

std::optional<std::string> written_shorthand(const SpecifiedValues* values, PropertyId id) {
  const auto longhands = properties().expand(id);
  const Declared* first = find_winner(values, longhands[0]);
  for (const PropertyId longhand : longhands) {
    const Declared* part = find_winner(values, longhand);
    if (part == nullptr || part->offset != first->offset) return std::nullopt;
  }
  WrittenDeclaration written = read_declaration(values->list->source, first->offset);
  if (properties().find(written.name) != id) return std::nullopt;
  return std::move(written.value);
}

std::vector<Declaration> list_declarations(std::span<const Declared> declarations,
                                           std::string_view source) {
  std::vector<Declaration> list;
  const LineIndex lines(source);
  for (const Declared& declared : declarations) {
    append_declarations(list, declared, lines.position(declared.offset));
  }
  return list;
}

}  // namespace
}  // namespace style

std::optional<std::string> Style::get(std::string_view name) const {
  if (style::is_custom_name(name)) {
    return style::text_of(style::find_winner(values_.get(), style::custom_property, name));
  }
  const auto id = style::properties().find(name);
  if (!id) return std::nullopt;
  return *id < style::longhand_count ? get(Property{*id})
                                     : style::written_shorthand(values_.get(), *id);
}

std::optional<std::string> Style::get(Property property) const {
  const style::Declared* winner = style::find_winner(values_.get(), style::id_of(property));
  const bool awaits_shorthand =
      winner != nullptr && winner->id != style::id_of(property) && !winner->is_wide_keyword();
  return awaits_shorthand ? "" : style::text_of(winner);
}

std::optional<WideKeyword> Style::keyword(Property property) const {
  const style::Declared* declared = style::find_winner(values_.get(), style::id_of(property));
  if (declared == nullptr || !declared->is_wide_keyword()) return std::nullopt;
  return static_cast<WideKeyword>(declared->kind);
}

std::vector<Declaration> Style::declarations() const {
  if (!values_) return {};
  const auto all = values_->list->declarations;
  std::vector<bool> won(all.size());
  for (const auto& [id, winner] : values_->winners) won[winner - all.data()] = true;
  std::vector<style::Declared> winners;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (won[i]) winners.push_back(all[i]);
  }
  return style::list_declarations(winners, values_->list->source);
}

Style parse_inline_style(std::string_view text, const CssOptions& options) {
  return style::make_style(style::parse_list(text, options), {true, false});
}

Declarations parse_declarations(std::string_view text, const CssOptions& options) {
  const auto list = style::parse_list(text, options);
  return {style::make_style(list, {false}), style::make_style(list, {true}),
          style::list_declarations(list->declarations, list->source),
          style::to_diagnostics(list->skipped, list->source)};
}

}  // namespace hornbeam
