// Computed values by name. https://drafts.csswg.org/cssom/#resolved-values
#include "hornbeam/computed_style.hpp"

#include <algorithm>
#include <cstring>

#include "style/access.hpp"
#include "style/longhands.hpp"
#include "style/shorthands.hpp"
#include "style/value_store.hpp"

namespace hornbeam {
namespace style {
namespace {

const Interned* custom_value(const ComputedStyle& style, const CustomProperty& property) {
  const Interned* value = text_map::find(Access::text_map(style, property.inherits), property.key);
  return value != nullptr ? value : property.initial;
}

/// The places where a browser reports something other than the computed value.
std::optional<Length> reported_length(const ComputedStyle& style, Property property) {
  const auto& state = Access::state(style);
  const float font_size = style.font_size.value();
  switch (property) {
    case Property::font_size: {
      constexpr float smallest_legible = 6;
      if (state.font_size_is_absolute || font_size == 0) return std::nullopt;
      return Length::px(std::max(font_size, smallest_legible));
    }
    case Property::line_height:
      if (style.line_height.unit() != Unit::number) return std::nullopt;
      return Length::px(style.line_height.resolve(font_size));
    case Property::letter_spacing:
      if (style.letter_spacing != Length::px(0)) return std::nullopt;
      return LengthKeyword::normal;
    case Property::min_width:
    case Property::min_height: {
      const Length minimum = property == Property::min_width ? style.min_width : style.min_height;
      if (!minimum.is_auto() || state.is_flex_or_grid_item) return std::nullopt;
      return Length::px(0);
    }
    default: return std::nullopt;
  }
}

std::string text_value(const ComputedStyle& style, const Longhand& longhand,
                       std::string_view text) {
  css::Arena scratch;
  const css::ElementContext element{.color = style.color, .dark = style.uses_dark_scheme()};
  return std::string(TextValueReader(scratch).normalize(longhand, text, &element, true));
}

}  // namespace
}  // namespace style

std::string ComputedStyle::get(Property property) const {
  const style::PropertyId id = style::to_physical(style::id_of(property), writing_mode, direction);
  if (const auto length = style::reported_length(*this, Property{id})) return length->to_string();
  const style::Longhand& longhand = style::properties()[id];
  const auto* text = style::text_map::find(longhand.inherited ? inherited_text_ : own_text_, id);
  if (longhand.type == style::ValueType::text) {
    return style::text_value(*this, longhand, text != nullptr ? text->text() : longhand.initial);
  }
  if (text != nullptr) return std::string(text->text());
  style::Value value;
  std::memcpy(value.data(), reinterpret_cast<const char*>(this) + longhand.offset, longhand.size);
  return serialize_value(longhand, value);
}

std::optional<std::string> ComputedStyle::get(std::string_view name) const {
  if (style::is_custom_name(name)) {
    const auto* property = store_ != nullptr ? store_->custom_properties.find(name) : nullptr;
    const auto* value = property != nullptr ? style::custom_value(*this, *property) : nullptr;
    return value != nullptr ? std::optional<std::string>(value->text()) : std::nullopt;
  }
  const auto id = style::properties().find(name);
  if (!id) return std::nullopt;
  if (*id < style::longhand_count) return get(Property{*id});
  const style::Shorthand& shorthand = style::properties().shorthand(*id);
  std::vector<std::string> values;
  values.reserve(shorthand.settable);
  for (std::size_t i = 0; i < shorthand.settable; ++i) {
    values.push_back(get(Property{shorthand.longhands[i]}));
  }
  if (shorthand.longhands.back() == style::id_of(Property::text_decoration_color) &&
      text_decoration_color.is_current_color()) {
    values.back() = "currentcolor";
  }
  return serialize_shorthand(shorthand, values);
}

std::vector<std::pair<std::string_view, std::string_view>> ComputedStyle::custom_properties()
    const {
  std::vector<std::pair<std::string_view, std::string_view>> list;
  if (store_ == nullptr) return list;
  std::vector<style::TextKey> keys = store_->with_initial_value;
  style::text_map::append_keys(inherited_text_, keys);
  style::text_map::append_keys(own_text_, keys);
  for (const style::TextKey key : keys) {
    if (key < style::longhand_count) continue;
    const auto& [name, property] = store_->custom_properties.entries()[key - style::longhand_count];
    list.emplace_back(name, style::custom_value(*this, property)->text());
  }
  std::sort(list.begin(), list.end());
  list.erase(std::unique(list.begin(), list.end()), list.end());
  return list;
}

}  // namespace hornbeam
