// What inlining does to each declaration, worked out before anything is changed.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "style/element_matcher.hpp"
#include "style/longhands.hpp"
#include "style/variables.hpp"

namespace hornbeam::style {

using LonghandSet = std::bitset<longhand_count>;

/// A declaration as it was written. It may be one that only some mail program understands.
struct SourceDeclaration {
  std::string_view name;
  std::string_view value;
  std::string text;       ///< `name: value`, as it goes into an attribute.
  LonghandSet longhands;  ///< Empty for a custom or unknown property.
  LonghandSet physical;   ///< The same, with logical ones replaced.
  std::uint32_t begin = 0;
  std::uint32_t value_begin = 0;
  std::uint32_t value_end = 0;
  bool important = false;
  bool is_valid = false;
  bool has_variables = false;
  bool is_promoted = false;  ///< It stays in its sheet, and needs `!important` there.
};

struct SourceBlock {
  std::vector<SourceDeclaration> declarations;
  /// For `for_each_in_cascade_order`: each has the index of a declaration for its offset.
  std::vector<Declared> stand_ins;
  DeclarationBlock stand_in_block;
};

class InlinePlan {
 public:
  /// `rules` are indexed as if every media query held. `styles` is needed if there is any `var()`.
  /// The `html` and `body` of a partial template are only implied, and must stay so.
  InlinePlan(const RuleSet& rules, const Styles* styles, bool is_partial);

  /// The elements whose `style` attribute changes, with the new values.
  std::vector<std::pair<dom::NodeId, std::string_view>> attributes;

  [[nodiscard]] bool can_move(const Sheet& sheet, const Rule& rule,
                              const selector::Complex& selector) const;
  [[nodiscard]] bool has_moved(const selector::Complex& selector) const {
    return moved_.contains(&selector);
  }
  [[nodiscard]] bool is_pinned(const selector::Complex& selector) const {
    return pinned_.contains(&selector);
  }
  /// Null if the rule matched nothing.
  [[nodiscard]] const SourceBlock* source_of(const Rule& rule) const {
    const auto found = blocks_.find(&rule.block);
    return found != blocks_.end() ? &found->second : nullptr;
  }

 private:
  enum class Role : std::uint8_t { moves, stays, in_attribute };

  struct Entry {
    SourceDeclaration* declaration;
    const SourceBlock* block;
    Role role;
  };

  /// What any number of elements have in common.
  struct Recipe {
    std::vector<Entry> entries;  ///< From the weakest up.
    std::string_view attribute;
    const ComputedStyle* style;
    std::string result{};
  };

  void pin(std::span<const Match> matches);
  std::uint32_t recipe_for(dom::NodeId element, std::span<const Match> matches);
  Recipe make_recipe(std::span<const Match> matches, const ComputedStyle* style);
  SourceBlock& read_block(const Match& match);
  static void drop_overridden(std::vector<Entry>& entries);
  static bool promote(const Recipe& recipe);
  void write(Recipe& recipe);
  std::string resolve(const SourceDeclaration& declaration, const ComputedStyle& style);

  const RuleSet& rules_;
  const Styles* styles_;
  ElementMatcher matcher_;
  std::unordered_set<const Sheet*> movable_sheets_;
  std::unordered_set<const selector::Complex*> moved_;
  std::unordered_set<const selector::Complex*> pinned_;  // They match what takes no attribute.
  std::unordered_map<const DeclarationBlock*, SourceBlock> blocks_;
  std::vector<Recipe> recipes_;
  TextTable<std::uint32_t> recipe_numbers_;
  std::vector<const void*> key_;
  css::Arena arena_;
  css::Parser parser_{{}, arena_, rules_.options.max_nesting};
  Substituter substituter_;
};

}  // namespace hornbeam::style
