#include "style/inline_order.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace hornbeam::style {
namespace {

bool is_promoted(const InlineEntry& entry) noexcept {
  return entry.declaration->promotion == Promotion::needed && entry.is_in_sheet();
}

bool is_important_in_sheet(const InlineEntry& entry) noexcept {
  return is_promoted(entry) || (entry.declaration->important && entry.is_in_sheet());
}

bool can_be_important_in_sheet(const InlineEntry& entry) noexcept {
  return entry.declaration->important || (entry.role != InlineEntry::Role::in_attribute &&
                                          entry.declaration->promotion != Promotion::ruled_out);
}

bool overlaps(const InlineEntry& entry, const LonghandSet& longhands) noexcept {
  return (entry.declaration->physical & longhands).any();
}

/// One round over all elements. Its decisions are never taken back, except that a promotion can be
/// ruled out.
class OrderKeeper {
 public:
  void settle(std::span<InlineEntry> entries) {
    if (std::ranges::none_of(entries, &InlineEntry::is_in_sheet)) return;
    if (std::ranges::any_of(entries, is_promoted)) rule_out_overtakers(entries);
    hold_down(entries);
    raise(entries);
  }

  [[nodiscard]] bool has_changed() const noexcept { return has_changed_; }

 private:
  // Importance must not let a declaration pass a stronger one that has it too.
  void rule_out_overtakers(std::span<InlineEntry> entries) {
    std::array<std::uint64_t, longhand_count> lowest_rank_above{};
    lowest_rank_above.fill(UINT64_MAX);
    for (const InlineEntry& entry : std::views::reverse(entries)) {
      for (std::size_t id = 0; id < longhand_count && is_important_in_sheet(entry); ++id) {
        if (!entry.declaration->physical[id]) continue;
        if (lowest_rank_above[id] < entry.important_rank) rule_out_promotion(entry);
        lowest_rank_above[id] = std::min(lowest_rank_above[id], entry.important_rank);
      }
    }
  }

  // From the strongest down: none may stand in a higher place than a stronger one can reach.
  void hold_down(std::span<InlineEntry> entries) {
    LonghandSet below_important_attribute;
    LonghandSet below_important_sheet;
    LonghandSet below_attribute;
    for (InlineEntry& entry : std::views::reverse(entries)) {
      const LonghandSet& longhands = entry.declaration->physical;
      if (overlaps(entry, below_important_sheet)) rule_out_promotion(entry);
      if (entry.is_overridden) continue;
      const bool is_held = overlaps(entry, below_attribute);
      entry.is_withheld = is_held && entry.role == InlineEntry::Role::moves;
      if (entry.is_withheld) pin(entry);
      entry.has_rival = overlaps(entry, below_important_attribute);
      if (entry.is_inline() && !entry.has_rival) continue;
      below_important_attribute |= longhands;
      if (!is_held && can_be_important_in_sheet(entry)) continue;
      below_important_sheet |= longhands;
      if (!entry.is_inline()) below_attribute |= longhands;
    }
  }

  // From the weakest up: each takes the lowest place from which it beats those before.
  void raise(std::span<InlineEntry> entries) {
    LonghandSet in_attribute;
    LonghandSet important;
    for (InlineEntry& entry : entries) {
      const bool must_be_important = overlaps(entry, important);
      entry.needs_importance = entry.is_inline() && must_be_important && !entry.has_rival;
      if (entry.is_inline()) {
        if (must_be_important && entry.has_rival && entry.role == InlineEntry::Role::moves) {
          pin(entry);
          promote(entry);
        }
        in_attribute |= entry.declaration->physical;
      } else if (!entry.is_overridden && (must_be_important || overlaps(entry, in_attribute))) {
        promote(entry);
      }
      if (entry.needs_importance || is_important_in_sheet(entry))
        important |= entry.declaration->physical;
    }
  }

  void pin(const InlineEntry& entry) noexcept {
    has_changed_ |= !std::exchange(entry.fate->is_pinned, true);
  }

  void promote(const InlineEntry& entry) noexcept {
    if (entry.declaration->important || entry.declaration->promotion != Promotion::none) return;
    entry.declaration->promotion = Promotion::needed;
    has_changed_ = true;
  }

  void rule_out_promotion(const InlineEntry& entry) noexcept {
    if (!is_promoted(entry)) return;
    entry.declaration->promotion = Promotion::ruled_out;
    has_changed_ = true;
  }

  bool has_changed_ = false;
};

bool settle_each(const std::vector<std::span<InlineEntry>>& elements) {
  OrderKeeper keeper;
  for (const auto entries : elements) keeper.settle(entries);
  return !keeper.has_changed();
}

}  // namespace

void keep_cascade_order(const std::vector<std::span<InlineEntry>>& elements) {
  // One decision can call for another, on a different element. Real sheets settle in a few rounds.
  constexpr int most_rounds = 32;
  for (int round = 0; round < most_rounds; ++round) {
    if (settle_each(elements)) return;
  }
  // With every rule kept as it was written, nothing is left to decide.
  for (const auto entries : elements) {
    for (const InlineEntry& entry : entries) {
      entry.declaration->promotion = Promotion::ruled_out;
      if (entry.fate != nullptr) entry.fate->is_pinned = true;
    }
  }
  settle_each(elements);
}

}  // namespace hornbeam::style
