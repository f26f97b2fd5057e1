// What inlining does to each declaration, worked out before anything is changed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "style/element_matcher.hpp"
#include "style/inline_order.hpp"
#include "style/template_logic.hpp"
#include "style/variables.hpp"

namespace hornbeam::style {

class InlinePlan {
 public:
  /// `rules` are indexed as if every media query held. `styles` is needed if there is any `var()`.
  /// The `html` and `body` of a partial template are only implied, and must stay so.
  InlinePlan(const RuleSet& rules, const Styles* styles, bool is_partial);

  /// The elements whose `style` attribute changes, with the new values.
  std::vector<std::pair<dom::NodeId, std::string_view>> attributes;

  /// Whether some attribute is left with a `var()`.
  bool leaves_variables = false;

  [[nodiscard]] bool can_move(const Sheet& sheet, const Rule& rule,
                              const selector::Complex& selector) const;
  /// Null if it has matched nothing, or cannot move.
  [[nodiscard]] const SelectorFate* fate_of(const selector::Complex& selector) const {
    const auto found = fates_.find(&selector);
    return found != fates_.end() ? &found->second : nullptr;
  }
  /// Null if the rule matched nothing.
  [[nodiscard]] const SourceBlock* source_of(const Rule& rule) const {
    const auto found = blocks_.find(&rule.block);
    return found != blocks_.end() ? &found->second : nullptr;
  }

 private:
  using Role = InlineEntry::Role;

  /// What any number of elements have in common.
  struct Recipe {
    std::vector<InlineEntry> entries;  ///< From the weakest up.
    std::string_view attribute;
    /// By entry, the value with each `var()` replaced. Empty if there is no style to ask.
    std::vector<std::optional<std::string>> values{};
    std::string result{};
  };

  void leave_alone(std::span<const Match> matches);
  std::uint32_t recipe_for(dom::NodeId element, std::span<const Match> matches);
  Recipe make_recipe(std::span<const Match> matches, const ComputedStyle* style,
                     bool takes_attribute);
  SourceBlock& read_block(const Match& match);
  static void mark_overridden(std::vector<InlineEntry>& entries);
  void resolve_variables(Recipe& recipe, const ComputedStyle& style);
  void write(Recipe& recipe);
  std::optional<std::string> resolve(const SourceDeclaration& declaration,
                                     const ComputedStyle& style);

  const RuleSet& rules_;
  const Styles* styles_;
  ElementMatcher matcher_;
  TemplateLogic template_logic_;
  std::unordered_set<const Sheet*> fixed_sheets_;
  std::unordered_map<const selector::Complex*, SelectorFate> fates_;
  std::unordered_map<const DeclarationBlock*, SourceBlock> blocks_;
  std::vector<Recipe> recipes_;
  TextTable<std::uint32_t> recipe_numbers_;
  std::vector<const void*> key_;
  css::Arena arena_;
  css::Parser parser_{{}, arena_, rules_.options.max_nesting};
  Substituter substituter_;
};

}  // namespace hornbeam::style
