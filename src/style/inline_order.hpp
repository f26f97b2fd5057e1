// Keeps the cascade's order while declarations move from sheets into attributes.
//
// From the weakest up, an element's declarations can stand in four places: in a sheet, in its
// attribute, in a sheet with `!important`, and in its attribute with `!important`. So
//  - one that stays is promoted to `!important` if it has to beat one that moves;
//  - one that moves is `!important` if it has to beat such a one, and none that stays is stronger;
//  - if one is, its rule is pinned: it stays too, promoted, between the two;
//  - where a promotion would upset the order it is ruled out, and what it had to beat is withheld.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "style/source_block.hpp"

namespace hornbeam::style {

/// What becomes of a selector that could move.
struct SelectorFate {
  bool is_pinned = false;  ///< It stays in its sheet, whether or not it is also inlined.
};

/// A declaration that applies to some element, or might on some screen or in some state.
struct InlineEntry {
  enum class Role : std::uint8_t { moves, stays, in_attribute };

  SourceDeclaration* declaration;
  const SourceBlock* block;
  SelectorFate* fate;  ///< Null unless it moves.
  /// Among those in sheets, the higher wins if both are `!important`.
  std::uint64_t important_rank;
  Role role;
  bool is_overridden = false;  ///< It moves, but so does a stronger one.
  bool is_withheld = false;    ///< It could move, but only from its sheet can it lose as it must.
  bool has_rival = false;      ///< Something in a sheet has to beat it.
  bool needs_importance = false;  ///< In the attribute.

  [[nodiscard]] bool is_inline() const noexcept {
    return role != Role::stays && !is_overridden && !is_withheld;
  }
  [[nodiscard]] bool is_in_sheet() const noexcept {
    return role == Role::stays || (fate != nullptr && fate->is_pinned);
  }
};

/// Decides all that is open in the entries, their declarations and their fates. Each of `elements`
/// runs from the weakest up.
void keep_cascade_order(const std::vector<std::span<InlineEntry>>& elements);

}  // namespace hornbeam::style
