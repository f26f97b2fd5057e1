#include "style/property_table.hpp"

#include <algorithm>
#include <numeric>
#include <type_traits>
#include <utility>

#include "hornbeam/computed_style.hpp"

namespace hornbeam {
namespace style {
namespace {

template <class T>
constexpr ValueType value_type = ValueType::keyword;
// clang-format off
template <> constexpr ValueType value_type<Length> = ValueType::length;
template <> constexpr ValueType value_type<CornerRadius> = ValueType::corner_radius;
template <> constexpr ValueType value_type<Color> = ValueType::color;
template <> constexpr ValueType value_type<float> = ValueType::number;
template <> constexpr ValueType value_type<int> = ValueType::integer;
template <> constexpr ValueType value_type<ZIndex> = ValueType::z_index;
template <> constexpr ValueType value_type<FontWeight> = ValueType::font_weight;
template <> constexpr ValueType value_type<FontFamily> = ValueType::font_family;
template <> constexpr ValueType value_type<Image> = ValueType::image;
template <> constexpr ValueType value_type<GridTracks> = ValueType::grid_tracks;
template <> constexpr ValueType value_type<GridLine> = ValueType::grid_line;
// clang-format on

using KeywordSource = const css::NameTable& (*)();

template <class T>
constexpr KeywordSource keyword_source() {
  if constexpr (value_type<T> == ValueType::keyword) {
    return css::keywords_of<T>;
  } else {
    return nullptr;
  }
}

struct TableRow {
  const char* initial;
  bool inherited;
  const char* grammar;
  ValueType type = ValueType::text;
  std::uint8_t size = 0;
  std::uint16_t offset = 0;
  KeywordSource keywords = nullptr;
};

// The style has private members too, which makes it no standard-layout type; it has no base.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
#define HORNBEAM_TYPED_ROW(name, Type, initial, inherited, grammar) \
  {initial,                                                         \
   inherited,                                                       \
   grammar,                                                         \
   value_type<Type>,                                                \
   sizeof(Type),                                                    \
   offsetof(ComputedStyle, name),                                   \
   keyword_source<Type>()},
#define HORNBEAM_TEXT_ROW(name, ...) {__VA_ARGS__},
constexpr TableRow table_rows[] = {HORNBEAM_TYPED_PROPERTIES(HORNBEAM_TYPED_ROW)
                                       HORNBEAM_TEXT_PROPERTIES(HORNBEAM_TEXT_ROW)};
#pragma GCC diagnostic pop

#define HORNBEAM_LOGICAL_ROW(name, group, part) {Property::group, LogicalPart::part},
constexpr std::pair<Property, LogicalPart> logical_rows[] = {
    HORNBEAM_LOGICAL_PROPERTIES(HORNBEAM_LOGICAL_ROW)};

#define HORNBEAM_NAME(name, ...) #name " "
constexpr std::string_view longhand_enumerators = HORNBEAM_TYPED_PROPERTIES(HORNBEAM_NAME)
    HORNBEAM_TEXT_PROPERTIES(HORNBEAM_NAME) HORNBEAM_LOGICAL_PROPERTIES(HORNBEAM_NAME);

constexpr std::string_view webkit_aliases =
    "align-content align-items align-self animation animation-delay animation-direction "
    "animation-duration animation-fill-mode animation-iteration-count animation-name "
    "animation-play-state animation-timing-function appearance backface-visibility background-clip "
    "background-origin background-size border-bottom-left-radius border-bottom-right-radius "
    "border-image border-radius border-top-left-radius border-top-right-radius "
    "box-decoration-break box-shadow box-sizing clip-path column-count column-gap column-rule "
    "column-span column-width columns filter flex flex-basis flex-direction flex-flow flex-grow "
    "flex-shrink flex-wrap font-feature-settings justify-content mask mask-clip mask-image "
    "mask-origin mask-position mask-repeat mask-size opacity order perspective perspective-origin "
    "print-color-adjust text-size-adjust transform transform-origin transform-style transition "
    "transition-delay transition-duration transition-property transition-timing-function "
    "user-select";

constexpr std::string_view other_aliases =
    "word-wrap overflow-wrap  grid-gap gap  grid-row-gap row-gap  grid-column-gap column-gap  "
    "page-break-inside break-inside  "
    "-webkit-margin-start margin-inline-start  -webkit-margin-end margin-inline-end  "
    "-webkit-margin-before margin-block-start  -webkit-margin-after margin-block-end  "
    "-webkit-padding-start padding-inline-start  -webkit-padding-end padding-inline-end";

/// Notes the numbers and keywords among the alternatives of a grammar.
void summarize(const css::Grammar& grammar, Longhand& longhand) {
  using enum css::Grammar::Kind;
  if (grammar.kind == one_of) {
    for (const css::Grammar& alternative : grammar.children) summarize(alternative, longhand);
  } else if (grammar.kind == numeric) {
    longhand.numeric.categories |= grammar.numeric.categories;
    longhand.numeric.minimum = grammar.numeric.minimum;
  } else if (const auto word = css::find_keyword<LengthKeyword>(grammar.name)) {
    longhand.length_keywords |= 1U << static_cast<unsigned>(*word);
  }
}

}  // namespace

PropertyTable::PropertyTable() {
  define_grammar_types(grammars_);
  for (const TableRow& row : table_rows) {
    add_longhand({.type = row.type,
                  .inherited = row.inherited,
                  .size = row.size,
                  .offset = row.offset,
                  .keywords = row.keywords != nullptr ? &row.keywords() : nullptr,
                  .initial = row.initial},
                 row.grammar);
  }
  for (const auto& [group, part] : logical_rows) {
    Longhand longhand = longhands_[id_of(group)];
    longhand.group = id_of(group);
    longhand.part = part;
    longhands_.push_back(longhand);
  }

  std::vector<std::string> names = css::NameTable::names_of(longhand_enumerators);
  for (auto& [name, shorthand] : define_shorthands(css::NameTable(names))) {
    names.push_back(std::move(name));
    shorthands_.push_back(std::move(shorthand));
  }
  ids_.resize(names.size());
  std::iota(ids_.begin(), ids_.end(), 0);

  const auto add_alias = [&](std::string alias, std::string_view name) {
    const auto position = std::find(names.begin(), names.end(), name) - names.begin();
    ids_.push_back(ids_.at(static_cast<std::size_t>(position)));
    names.push_back(std::move(alias));
  };
  for (std::string_view list = webkit_aliases; !list.empty();) {
    const std::string_view name = ascii::take_word(list);
    add_alias("-webkit-" + std::string(name), name);
  }
  for (std::string_view list = other_aliases; !list.empty();) {
    const std::string_view alias = ascii::take_word(list);
    add_alias(std::string(alias), ascii::take_word(list));
  }
  names_ = css::NameTable(std::move(names));
}

void PropertyTable::add_longhand(Longhand longhand, std::string_view notation) {
  if (!notation.empty()) {
    longhand.grammar = &grammars_.compile(notation);
    summarize(*longhand.grammar, longhand);
  }
  longhands_.push_back(longhand);
}

const PropertyTable& properties() {
  static const PropertyTable table;
  return table;
}

// https://drafts.csswg.org/css-writing-modes/#logical-to-physical
PropertyId to_physical(PropertyId id, WritingMode mode, Direction direction) {
  if (id < physical_count) return id;
  const Longhand& longhand = properties()[id];
  const bool vertical = mode != WritingMode::horizontal_tb;
  if (longhand.part >= LogicalPart::inline_size) {
    return longhand.group + ((longhand.part == LogicalPart::block_size) != vertical ? 1 : 0);
  }
  // Sides and corners are numbered clockwise, from the top and the top left.
  const bool from_left = mode == WritingMode::vertical_lr || mode == WritingMode::sideways_lr;
  const int block_start = vertical ? 1 + 2 * static_cast<int>(from_left) : 0;
  const bool mirrored = (mode == WritingMode::vertical_lr) != (direction == Direction::rtl);
  const int steps = static_cast<int>(longhand.part) % 4;
  const int corner = longhand.part >= LogicalPart::start_start ? 1 : 0;
  return longhand.group + (block_start + (mirrored ? 4 + corner - steps : steps)) % 4;
}

}  // namespace style

std::string_view property_name(Property property) {
  return style::properties().name(style::id_of(property));
}

std::optional<Property> find_property(std::string_view name) {
  const auto id = style::properties().find(name);
  if (!id || *id >= style::longhand_count) return std::nullopt;
  return static_cast<Property>(*id);
}

std::vector<Property> longhands_of(std::string_view name) {
  std::vector<Property> longhands;
  if (const auto id = style::properties().find(name)) {
    for (const auto part : style::properties().expand(*id)) longhands.push_back(Property{part});
  }
  return longhands;
}

bool is_inherited(Property property) {
  return style::properties()[style::id_of(property)].inherited;
}

std::vector<Property> computed_properties() {
  std::vector<Property> all;
  for (style::PropertyId id = 0; id < style::physical_count; ++id) all.push_back(Property{id});
  return all;
}

}  // namespace hornbeam
