#include "style/style_builder.hpp"

#include <algorithm>
#include <cstring>
#include <ranges>
#include <tuple>

#include "css/color.hpp"
#include "style/access.hpp"

namespace hornbeam::style {
namespace {

/// What other properties depend on, in the order that they are worked out.
constexpr Property early_properties[] = {
    Property::direction, Property::writing_mode, Property::color_scheme, Property::font_family,
    Property::font_size, Property::color,        Property::line_height};

constexpr auto is_early = [] {
  std::array<bool, physical_count> flags{};
  for (const Property property : early_properties) flags[id_of(property)] = true;
  return flags;
}();

unsigned char* bytes_in(ComputedStyle& style) noexcept {
  return reinterpret_cast<unsigned char*>(&style);
}
const unsigned char* bytes_in(const ComputedStyle& style) noexcept {
  return reinterpret_cast<const unsigned char*>(&style);
}

float line_height_in_pixels(const ComputedStyle& style) noexcept {
  constexpr float normal = 1.15F;  // Of the usual default fonts.
  const float size = style.font_size.value();
  return style.line_height == LengthKeyword::normal ? size * normal
                                                    : style.line_height.resolve(size);
}

}  // namespace

const ComputedStyle& initial_style() {
  static ValueStore store;
  static const ComputedStyle style = [] {
    Interner interner(store);
    return StyleBuilder(interner, nullptr).build_initial();
  }();
  return style;
}

bool passes_on_the_same(const ComputedStyle& a, const ComputedStyle& b) noexcept {
#define HORNBEAM_COMPARE(name, Type, initial, inherited, ...) \
  if ((inherited) && std::memcmp(&a.name, &b.name, sizeof a.name) != 0) return false;
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): styles are shared by their bytes.
  HORNBEAM_TYPED_PROPERTIES(HORNBEAM_COMPARE)
#undef HORNBEAM_COMPARE
  const auto rest = [](const ComputedStyle& style) {
    const auto& state = Access::state(style);
    return std::tuple(Access::text_map(style, true), state.dark, state.font_size_is_absolute,
                      state.font_size_keyword);
  };
  return rest(a) == rest(b);
}

StyleBuilder::StyleBuilder(Interner& interner, const RuleSet* rules)
    : interner_(interner),
      rules_(rules),
      substituter_(rules != nullptr ? rules->options.max_value_size : 0) {
  if (rules == nullptr) return;
  for (auto& changes : text_changes_) changes.reserve(8);
  // The last registration of a name counts, and the first that is added stays.
  for (const Registration* registration : std::views::reverse(rules->registrations)) {
    const auto& initial = registration->initial_value;
    interner.custom_property(registration->name, {0, registration->inherits,
                                                  initial ? interner.text(*initial) : nullptr});
  }
}

ComputedStyle StyleBuilder::build_initial() {
  const ComputedStyle blank;
  parent_ = &blank;
  for (PropertyId id = 0; id < typed_count; ++id) apply(id, initial_value(id));
  Access::store(style_) = &interner_.store();
  parent_ = nullptr;
  return style_;
}

const ComputedStyle& StyleBuilder::build(const ComputedStyle& parent,
                                         std::span<const Match> matches, ElementTraits traits) {
  inherit_from(parent);
  if (!matches.empty() || traits.is_root) {
    cascaded_.run(matches);
    last_pending_ = nullptr;
    resolve_custom_properties();
    apply_font_and_color(traits);
    cascaded_.map_logical_properties(style_.writing_mode, style_.direction);
    for (const TextKey key : cascaded_.keys()) {
      if (key < physical_count && !is_early[key]) apply(static_cast<PropertyId>(key));
    }
    commit_text();
    if (cascaded_.outranks(Property::text_wrap, Property::white_space)) follow_text_wrap(style_);
  }
  adjust_style(style_, parent, traits);
  return style_;
}

void StyleBuilder::inherit_from(const ComputedStyle& parent) noexcept {
  parent_ = &parent;
  std::memcpy(bytes_in(style_), bytes_in(initial_style()), sizeof style_);  // With its padding.
#define HORNBEAM_INHERIT(name, Type, initial, inherited, ...) \
  if constexpr (inherited) style_.name = parent.name;
  HORNBEAM_TYPED_PROPERTIES(HORNBEAM_INHERIT)
#undef HORNBEAM_INHERIT
  Access::state(style_) = Access::state(parent);
  Access::text_map(style_, true) = Access::text_map(parent, true);
  Access::store(style_) = &interner_.store();
}

void StyleBuilder::apply_font_and_color(ElementTraits traits) {
  // Until an element has its own, relative units and `currentcolor` refer to the parent's.
  css::UnitSizes& shared = interner_.store().sizes;
  element_ = {shared, parent_->color, parent_->uses_dark_scheme()};
  element_.sizes.font_size = parent_->font_size.value();
  element_.sizes.line_height = line_height_in_pixels(*parent_);
  for (const Property property : early_properties) {
    apply(id_of(property));
    if (property == Property::color_scheme) choose_color_scheme(traits);
    if (property != Property::font_size) continue;
    adjust_size_to_family(style_, *parent_, rules_->quirks());
    element_.sizes.font_size = style_.font_size.value();
    if (traits.is_root)
      shared.root_font_size = element_.sizes.root_font_size = style_.font_size.value();
  }
  element_.color = style_.color;
  element_.sizes.line_height = line_height_in_pixels(style_);
  if (traits.is_root)
    shared.root_line_height = element_.sizes.root_line_height = element_.sizes.line_height;
}

// https://drafts.csswg.org/css-color-adjust/#color-scheme-resolution
void StyleBuilder::choose_color_scheme(ElementTraits traits) {
  constexpr PropertyId id = id_of(Property::color_scheme);
  if (cascaded_.winner(id) == nullptr && !traits.is_root) return;
  commit_text();
  const Interned* declared = text_map::find(Access::text_map(style_, true), id);
  std::string schemes = ascii::to_lower(declared != nullptr ? declared->text() : "normal");
  if (schemes == "normal") schemes = rules_->page_color_scheme;
  const auto supports = [&](std::string_view name) {
    return schemes.find(name) != std::string::npos;
  };
  const bool prefers_dark = rules_->options.color_scheme == ColorScheme::dark;
  element_.dark = Access::state(style_).dark =
      supports("dark") && (prefers_dark || !supports("light"));
  if (traits.is_root) style_.color = *css::find_system_color("canvastext", element_.dark);
}

[[gnu::always_inline]] inline void StyleBuilder::apply(PropertyId id) {
  const CascadedValues::Slot& slot = cascaded_[id];
  if (slot.winner == nullptr) return;
  apply(id, slot.winner->kind == Declared::Kind::pending ? resolve_pending(slot) : *slot.winner);
}

// https://drafts.csswg.org/css-cascade-5/#defaulting
void StyleBuilder::apply(PropertyId id, const Declared& declared) {
  using enum Declared::Kind;
  const Longhand& longhand = table_[id];
  switch (declared.kind) {
    case typed:
      if (id == id_of(Property::font_size)) {
        return set_font_size(style_, declared.value.as<Length>(), *parent_, element_.sizes,
                             rules_ != nullptr && rules_->quirks());
      }
      if (longhand.inherited && longhand.type == ValueType::keyword &&
          longhand.grammar != nullptr) {
        set_text(id, true, nullptr);
      }
      return set_field(id, compute(id, declared.value));
    case text: return apply_text(id, declared.text());
    case inherit: return copy_from(*parent_, id);
    case initial:
    case omitted:
      if (id == id_of(Property::font_size)) return apply(id, initial_value(id));
      return copy_from(initial_style(), id);
    default: return;  // It is unset, as it was to begin with.
  }
}

void StyleBuilder::copy_from(const ComputedStyle& source, PropertyId id) {
  const Longhand& longhand = table_[id];
  std::memcpy(bytes_in(style_) + longhand.offset, bytes_in(source) + longhand.offset,
              longhand.size);
  const Interned* text = text_map::find(Access::text_map(source, longhand.inherited), id);
  if (text != nullptr || longhand.inherited) set_text(id, longhand.inherited, text);
}

void StyleBuilder::apply_text(PropertyId id, std::string_view text) {
  const Longhand& longhand = table_[id];
  struct {
    const char* declaration;
    std::uint32_t id;
    std::uint32_t dark = 0;
    css::UnitSizes sizes{};
    Color color{};
  } inputs{text.data(), id};
  if (longhand.type != ValueType::font_family) {
    inputs = {text.data(), id, element_.dark ? 1U : 0U, element_.sizes, element_.color};
  }
  static_assert(sizeof inputs == sizeof(char*) + 8 + sizeof(css::UnitSizes) + sizeof(Color));
  const std::string_view key = bytes_of(&inputs);
  const ComputedText computed = computed_texts_.get(
      key, [&] { return std::pair(scratch_.copy_text(key), compute_text(longhand, text)); });
  set_field(id, computed.field);
  if (computed.text != nullptr || longhand.inherited)
    set_text(id, longhand.inherited, computed.text);
}

StyleBuilder::ComputedText StyleBuilder::compute_text(const Longhand& longhand,
                                                      std::string_view text) {
  if (is_number(longhand.type)) {
    Declared number;
    css::TokenStream tokens = reader_.tokenize(text);
    consume_longhand(longhand, tokens, {&scratch_, text, false, &element_}, number);
    return {number.value};
  }
  const std::string_view normal_form = reader_.normalize(longhand, text, &element_);
  const auto unless = [&](bool is_implied) {
    return is_implied ? nullptr : interner_.text(normal_form);
  };
  if (longhand.type == ValueType::text) return {.text = unless(normal_form == longhand.initial)};
  if (longhand.type == ValueType::keyword) {
    return {reader_.to_typed(longhand, normal_form, scratch_),
            unless(is_whole_keyword(longhand, normal_form))};
  }
  const auto make = [&](std::string_view lasting, css::Arena& arena) {
    return reader_.to_typed(longhand, lasting, arena);
  };
  return {interner_.value(static_cast<char>(longhand.type), normal_form, make)};
}

Value StyleBuilder::compute(PropertyId id, const Value& specified) {
  switch (table_[id].type) {
    case ValueType::length: return Value(compute_length(id, specified.as<Length>()));
    case ValueType::corner_radius: {
      const auto [horizontal, vertical] = specified.as<CornerRadius>();
      return Value(CornerRadius{compute_length(id, horizontal), compute_length(id, vertical)});
    }
    case ValueType::color:
      if (id == id_of(Property::color) && specified.as<Color>().is_current_color()) {
        return Value(parent_->color);
      }
      return Value(compute_color(specified.as<Color>()));
    case ValueType::font_weight:
      return Value(compute_font_weight(specified.as<FontWeight>(), parent_->font_weight));
    default: return specified;
  }
}

Length StyleBuilder::compute_length(PropertyId id, Length length) {
  if (length.unit() == Unit::keyword) {
    if (length == LengthKeyword::thin) return Length::px(1);
    if (length == LengthKeyword::thick) return Length::px(5);
    return length == LengthKeyword::medium ? Length::px(3) : length;
  }
  const Length computed = css::compute(length, element_.sizes, scratch_);
  if (id == id_of(Property::line_height)) {
    return computed.unit() == Unit::number ? computed
                                           : Length::px(computed.resolve(element_.sizes.font_size));
  }
  if (computed.unit() == Unit::number) return Length::px(computed.value());
  if (computed.unit() != Unit::calc) return computed;
  const auto make = [&](std::string_view, css::Arena& arena) {
    return css::compute(length, element_.sizes, arena);
  };
  const char kind = computed.calculation()->minimum == 0 ? '+' : '-';
  return interner_.value(kind, computed.to_string(), make).as<Length>();
}

Color StyleBuilder::compute_color(Color color) {
  if (color.detail() != nullptr && color.detail()->depends_on_element) {
    css::TokenStream tokens = reader_.tokenize(color.text());
    color =
        css::consume_color(tokens, {&scratch_, color.text(), false, &element_}).value_or(Color());
  }
  if (color.detail() == nullptr) return color;
  const auto make = [&](std::string_view text, css::Arena& arena) {
    return Color(arena.make(Color::Detail{text, color.rgba()}));
  };
  return interner_.value(static_cast<char>(ValueType::color), color.text(), make).as<Color>();
}

void StyleBuilder::set_field(PropertyId id, const Value& value) noexcept {
  std::memcpy(bytes_in(style_) + table_[id].offset, value.data(), table_[id].size);
}

void StyleBuilder::set_text(TextKey key, bool inherited, const Interned* text) {
  text_changes_[inherited ? 1 : 0].push_back({key, text});
}

void StyleBuilder::commit_text() {
  for (const bool inherited : {false, true}) {
    auto& changes = text_changes_[inherited ? 1 : 0];
    if (changes.empty()) continue;
    auto& map = Access::text_map(style_, inherited);
    map = text_map::changed(map, changes, interner_);
    changes.clear();
  }
}

}  // namespace hornbeam::style
