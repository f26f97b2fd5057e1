// Which declarations apply to an element, and in what order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "dom/walk.hpp"
#include "selector/matcher.hpp"
#include "style/hints.hpp"
#include "style/rule_set.hpp"

namespace hornbeam::style {

/// The declarations of a `style` attribute or of presentational attributes.
struct AttributeBlock {
  DeclarationBlock block;
  std::string_view text;
};

struct Match {
  /// From the highest bits down: origin, layer and specificity.
  std::uint64_t priority;
  std::uint32_t order;
  const DeclarationBlock* block;
  const Candidate* candidate;  ///< Null for an attribute, whose block is in an AttributeBlock.

  static constexpr std::uint64_t priority_of(StyleOrigin origin, std::uint32_t layer = 0,
                                             std::uint32_t specificity = 0) noexcept {
    return static_cast<std::uint64_t>(origin) << 56 | std::uint64_t{layer} << 24 | specificity;
  }
  [[nodiscard]] StyleOrigin origin() const noexcept { return StyleOrigin(priority >> 56); }
  /// The origin and the layer.
  [[nodiscard]] std::uint64_t level() const noexcept { return priority >> 24; }
  /// The text that the offsets of the declarations refer to.
  [[nodiscard]] std::string_view source() const noexcept {
    if (candidate != nullptr) return candidate->active->sheet->text;
    return reinterpret_cast<const AttributeBlock*>(block)->text;
  }
};

/// Calls `visit(declared, match)` for all declarations from the strongest down, given `matches`
/// from the weakest up. https://drafts.csswg.org/css-cascade-5/#cascade-sort
template <class Visit>
void for_each_in_cascade_order(std::span<const Match> matches, Visit&& visit) {
  const auto visit_backwards = [&](std::span<const Match> some, bool important) {
    for (const Match& match : std::views::reverse(some)) {
      if (important && !match.block->has_important) continue;
      for (const Declared& declared : std::views::reverse(match.block->declarations)) {
        if (declared.important == important) visit(declared, match);
      }
    }
  };
  // Importance reverses the origins and the layers, but a `style` attribute still beats the sheets.
  bool attribute_waits =
      !matches.empty() && matches.back().origin() == StyleOrigin::style_attribute;
  auto rest = matches.first(matches.size() - (attribute_waits ? 1 : 0));
  const bool has_important =
      std::ranges::any_of(matches, [](const Match& match) { return match.block->has_important; });
  while (has_important && (attribute_waits || !rest.empty())) {
    if (attribute_waits && (rest.empty() || rest[0].origin() != StyleOrigin::default_sheet)) {
      attribute_waits = false;
      visit_backwards(matches.last(1), true);
      continue;
    }
    std::size_t count = 1;
    while (count < rest.size() && rest[count].level() == rest[0].level()) ++count;
    visit_backwards(rest.first(count), true);
    rest = rest.subspan(count);
  }
  visit_backwards(matches, false);
}

/// Matches one element after another, each after its ancestors were entered.
class ElementMatcher {
 public:
  /// Without `with_defaults`, only the author's sheets and `style` attributes are matched.
  ElementMatcher(const RuleSet& rules, const selector::UserState& user, bool with_defaults = true);

  /// What applies to `element`, from the weakest up; it lasts until the next call. The element
  /// counts as an ancestor until `leave`.
  std::span<const Match> enter(dom::NodeId element);
  void leave() noexcept;

 private:
  void add_keys(dom::NodeId element);
  std::uint64_t name_key(selector::Key::Kind kind, dom::Name name);
  void match_bucket(std::span<const Candidate> bucket, dom::NodeId element);
  void add_attribute_block(std::string_view text, StyleOrigin origin);

  const RuleSet& rules_;
  const dom::Storage& storage_;
  const RuleIndex* defaults_;  // Null if they are not wanted, and then neither are the hints.
  selector::Matcher matcher_;
  KeyHasher hash_;
  AncestorFilter filter_;
  std::vector<std::uint64_t> custom_name_hashes_;  // Each 0 until it is needed.
  std::vector<std::uint64_t> keys_;                // Of the entered elements, the outermost first.
  std::vector<std::size_t> key_starts_;
  std::vector<Match> matches_;

  css::Arena arena_;
  css::Parser parser_;
  DeclarationParser declarations_{arena_};
  TextTable<const AttributeBlock*> style_attributes_;
  PresentationalHints hints_{storage_};
  TextTable<const AttributeBlock*> hint_blocks_;
};

selector::UserState user_state_of(const Interaction& interaction, const dom::Storage& storage);

/// Calls `enter(id)` for every node in the tree, and `leave()` after all within an element.
template <class Enter, class Leave>
void walk_styled_nodes(const dom::Storage& storage, Enter&& enter, Leave&& leave) {
  dom::walk(
      storage, dom::root_node,
      [&](dom::NodeId id) {
        if (id == dom::root_node) return true;
        enter(id);
        if (!storage.nodes[id].is_element()) return false;
        if (storage.nodes[id].first_child == dom::no_node) leave();
        return storage.nodes[id].first_child != dom::no_node;
      },
      [&](dom::NodeId id) {
        if (id != dom::root_node) leave();
      });
}

}  // namespace hornbeam::style
