// From the declarations that match an element to its computed values.
// https://drafts.csswg.org/css-cascade-5/#computed
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "hornbeam/computed_style.hpp"
#include "style/adjustments.hpp"
#include "style/cascaded_values.hpp"
#include "style/longhands.hpp"
#include "style/value_store.hpp"
#include "style/variables.hpp"

namespace hornbeam::style {

/// The initial values, before any adjustment.
const ComputedStyle& initial_style();

/// Whether text within an element of style `a` has the same style as within one of style `b`.
bool passes_on_the_same(const ComputedStyle& a, const ComputedStyle& b) noexcept;

class StyleBuilder final : private Substituter::Scope {
 public:
  /// `rules` may be null where no element will be styled.
  StyleBuilder(Interner& interner, const RuleSet* rules);

  /// The result lasts until the next call.
  const ComputedStyle& build(const ComputedStyle& parent, std::span<const Match> matches,
                             ElementTraits traits);

  /// For `initial_style` alone.
  ComputedStyle build_initial();

 private:
  using Reference = Substituter::Reference;

  /// A custom property that the element declares.
  struct OwnVariable {
    Reference::State state = Reference::State::missing;
    const Interned* value = nullptr;
    std::size_t depth = 0;
  };

  /// What a value that was declared as text puts in its field, and in the map of text.
  struct ComputedText {
    Value field{};
    const Interned* text = nullptr;
  };

  // style_builder.cpp
  void inherit_from(const ComputedStyle& parent) noexcept;
  void apply_font_and_color(ElementTraits traits);
  void apply(PropertyId id);
  void apply(PropertyId id, const Declared& declared);
  void copy_from(const ComputedStyle& source, PropertyId id);
  void apply_text(PropertyId id, std::string_view text);
  ComputedText compute_text(const Longhand& longhand, std::string_view text);
  Value compute(PropertyId id, const Value& specified);
  Length compute_length(PropertyId id, Length length);
  Color compute_color(Color color);
  void set_field(PropertyId id, const Value& value) noexcept;
  void set_text(TextKey key, bool inherited, const Interned* text);
  void commit_text();
  void choose_color_scheme(ElementTraits traits);

  // custom_properties.cpp
  void resolve_custom_properties();
  void check_total_size() const;
  const Declared& resolve_pending(const CascadedValues::Slot& slot);
  const Interned* inherited_value(const CustomProperty& property) const noexcept;
  Reference find(std::string_view name) override;
  void begin(std::string_view name, std::size_t depth) override;
  void finish(std::string_view name, std::optional<std::string_view> value) override;

  const PropertyTable& table_ = properties();
  Interner& interner_;
  const RuleSet* rules_;
  CascadedValues cascaded_{interner_};
  const ComputedStyle* parent_ = nullptr;
  ComputedStyle style_;
  css::ElementContext element_;
  std::array<std::vector<text_map::Change>, 2> text_changes_;  // Own ones, then inherited ones.

  css::Arena scratch_;
  TextValueReader reader_{scratch_};
  TextTable<ComputedText> computed_texts_;  // By declaration and what it may depend on.
  Substituter substituter_;
  std::vector<OwnVariable> own_variables_;  // By key.
  DeclarationParser declarations_{scratch_};
  TextTable<std::span<const Declared>> substituted_;  // By property and value.
  const Declared* last_pending_ = nullptr;
  std::span<const Declared> last_substituted_;
  std::string key_;
};

}  // namespace hornbeam::style
