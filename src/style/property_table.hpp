// What hornbeam/css_properties.hpp says about each property, ready for use at run time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "css/grammar.hpp"
#include "css/name_table.hpp"
#include "style/declared.hpp"

namespace hornbeam::style {

/// Those from `font_family` on are declared as text, and get their type from its normal form.
enum class ValueType : std::uint8_t {
  keyword,
  length,
  corner_radius,
  color,
  number,
  integer,
  z_index,
  font_weight,
  font_family,
  image,
  grid_tracks,
  grid_line,
  text,
};

/// Which of its physical group a logical property stands for.
enum class LogicalPart : std::uint8_t {
  block_start,
  inline_end,
  block_end,
  inline_start,
  start_start,
  start_end,
  end_end,
  end_start,
  inline_size,
  block_size,
};

struct Longhand {
  ValueType type = ValueType::text;
  bool inherited = false;
  std::uint8_t size = 0;     ///< Of its field in a ComputedStyle.
  std::uint16_t offset = 0;  ///< Of that field.
  const css::NameTable* keywords = nullptr;
  const css::Grammar* grammar = nullptr;
  css::NumericType numeric{};         ///< What the grammar takes as a single number.
  std::uint32_t length_keywords = 0;  ///< A bit for each LengthKeyword that it takes.
  std::string_view initial{};
  PropertyId group = 0;  ///< For a logical property: the first of its physical group.
  LogicalPart part{};
};

struct Shorthand {
  enum class Form : std::uint8_t {
    keywords_only,
    sides,      ///< One value for each longhand, or fewer, which repeat as for `margin`.
    any_order,  ///< `a || b || c`
    layers,     ///< A comma-separated list of `any_order`.
    border,     ///< A width, style and colour for one or more sides.
    slashed,    ///< `a / b`
    same,       ///< One value for all.
    // Each of the rest is the form of a single shorthand, or of two alike.
    background,
    border_image,
    border_radius,
    flex,
    font,
    grid,
    grid_lines,
    grid_template,
    list_style,
    page_break,
  };

  Form form;
  std::vector<PropertyId> longhands;
  std::size_t settable;  ///< The longhands after this many can only be reset.
};

struct NamedShorthand {
  std::string name;
  Shorthand shorthand;
};

class PropertyTable {
 public:
  PropertyTable();

  /// A longhand or shorthand, by its name or an alias such as `-webkit-transform`.
  [[nodiscard]] std::optional<PropertyId> find(std::string_view name) const noexcept {
    const auto index = names_.find(name);
    return index ? std::optional(ids_[*index]) : std::nullopt;
  }
  [[nodiscard]] std::string_view name(PropertyId id) const noexcept { return names_.name(id); }
  [[nodiscard]] const Longhand& operator[](PropertyId id) const noexcept { return longhands_[id]; }
  [[nodiscard]] const Shorthand& shorthand(PropertyId id) const noexcept {
    return shorthands_[id - longhand_count];
  }
  /// The longhands of a shorthand, or a longhand itself.
  [[nodiscard]] std::span<const PropertyId> expand(PropertyId id) const noexcept {
    if (id < longhand_count) return {&ids_[id], 1};
    return shorthand(id).longhands;
  }

 private:
  void add_longhand(Longhand longhand, std::string_view notation);

  css::GrammarCompiler grammars_;
  std::vector<Longhand> longhands_;
  std::vector<Shorthand> shorthands_;
  std::vector<PropertyId> ids_;  // By position in `names_`, where the aliases come last.
  css::NameTable names_{{}};
};

const PropertyTable& properties();

/// The physical property that the longhand `id` is or stands for.
PropertyId to_physical(PropertyId id, WritingMode mode, Direction direction);

// grammar_types.cpp and shorthand_table.cpp
void define_grammar_types(css::GrammarCompiler& compiler);
std::vector<NamedShorthand> define_shorthands(const css::NameTable& longhands);

}  // namespace hornbeam::style
