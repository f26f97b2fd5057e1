// The part of StyleBuilder that deals with custom properties and the values that use them.
#include <algorithm>

#include "hornbeam/error.hpp"
#include "style/access.hpp"
#include "style/style_builder.hpp"

namespace hornbeam::style {

const Interned* StyleBuilder::inherited_value(const CustomProperty& property) const noexcept {
  const Interned* value =
      text_map::find(Access::text_map(*parent_, property.inherits), property.key);
  return value != nullptr ? value : property.initial;
}

// https://drafts.csswg.org/css-variables/#defining-variables
void StyleBuilder::resolve_custom_properties() {
  using enum Declared::Kind;
  const auto& known = interner_.store().custom_properties.entries();
  if (known.empty()) return;
  own_variables_.resize(longhand_count + known.size());
  const auto for_each_own = [&](auto visit) {
    for (const TextKey key : cascaded_.keys()) {
      if (key < longhand_count || cascaded_[key].winner == nullptr) continue;
      visit(*cascaded_[key].winner, known[key - longhand_count].second, own_variables_[key]);
    }
  };
  for_each_own([&](const Declared& declared, const CustomProperty& property, OwnVariable& own) {
    own = {declared.kind == pending ? Reference::State::unresolved : Reference::State::known};
    if (declared.kind == text) own.value = interner_.text(declared.text());
    if (declared.kind == inherit || (declared.kind == unset && property.inherits)) {
      own.value = inherited_value(property);
    }
  });
  for_each_own([&](const Declared& declared, const CustomProperty& property, OwnVariable& own) {
    if (own.state == Reference::State::unresolved) {
      substituter_.substitute(declared.text(), *this, declared.custom().name);
    }
    set_text(property.key, property.inherits, own.value);
  });
}

Substituter::Reference StyleBuilder::find(std::string_view name) {
  const CustomProperty* property = interner_.store().custom_properties.find(name);
  if (property == nullptr) return {};
  const Interned* value = nullptr;
  if (const Declared* declared = cascaded_.winner(property->key)) {
    const OwnVariable& own = own_variables_[property->key];
    if (own.state != Reference::State::known) return {own.state, declared->text(), own.depth};
    value = own.value;
  } else if (property->inherits) {
    value = inherited_value(*property);
  }
  if (value == nullptr) value = property->initial;
  return value != nullptr ? Reference{Reference::State::known, value->text()} : Reference{};
}

void StyleBuilder::begin(std::string_view name, std::size_t depth) {
  own_variables_[interner_.custom_property(name).key] = {Reference::State::in_progress, nullptr,
                                                         depth};
}

// Each value has its limit, but a short sheet can ask for any number of long ones.
void StyleBuilder::check_total_size() const {
  constexpr std::size_t longest_values = 256;
  constexpr std::size_t bytes_per_node = 4096;
  const std::size_t each =
      std::max(rules_->options.max_value_size, StyleOptions::default_max_value_size);
  const std::size_t used = interner_.store().arena.capacity() + scratch_.capacity();
  const std::size_t allowance = std::min(used, rules_->storage.nodes.size() * bytes_per_node);
  if ((used - allowance) / longest_values > each) {
    throw LimitError("CSS values after var() substitution add up to more than the limit of " +
                     std::to_string(longest_values) + " times " + std::to_string(each) + " bytes");
  }
}

void StyleBuilder::finish(std::string_view name, std::optional<std::string_view> value) {
  check_total_size();
  own_variables_[interner_.custom_property(name).key] = {Reference::State::known,
                                                         value ? interner_.text(*value) : nullptr};
}

// https://drafts.csswg.org/css-variables/#invalid-variables
const Declared& StyleBuilder::resolve_pending(const CascadedValues::Slot& slot) {
  static constexpr Declared invalid{.kind = Declared::Kind::unset};
  const Declared& pending = *slot.winner;
  if (std::exchange(last_pending_, &pending) != &pending) {
    const auto value = substituter_.substitute(pending.text(), *this);
    key_.assign(bytes_of(&pending.id)).append(value.value_or(""));
    last_substituted_ = substituted_.get(key_, [&] {
      check_total_size();
      const std::string_view key = scratch_.copy_text(key_);
      const std::string_view text = key.substr(sizeof pending.id);
      css::Parser parser(text, scratch_, rules_->options.max_nesting);
      declarations_.add(pending.id, parser.consume_component_values(), {&scratch_, text});
      return std::pair(key, declarations_.take().declarations);
    });
  }
  for (const Declared& declared : last_substituted_) {
    if (declared.id == slot.longhand || declared.is_wide_keyword()) return declared;
  }
  return invalid;
}

}  // namespace hornbeam::style
