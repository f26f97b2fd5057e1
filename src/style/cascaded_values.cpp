#include "style/cascaded_values.hpp"

namespace hornbeam::style {

inline CascadedValues::Slot& CascadedValues::slot(TextKey key) {
  if (key >= slots_.size()) slots_.resize(std::size_t{key} * 2);
  if (!std::exchange(slots_[key].is_listed, true)) keys_.push_back(key);
  return slots_[key];
}

// https://drafts.csswg.org/css-cascade-5/#default and #revert-layer
inline void CascadedValues::offer(TextKey key, const Declared& declared, const Match& match) {
  Slot& target = slot(key);
  if (target.winner != nullptr || (target.is_reverted && match.level() >= target.level_limit)) {
    return;
  }
  if (declared.kind == Declared::Kind::revert_layer) {
    target.is_reverted = true;
    target.level_limit = match.level();
  } else if (declared.kind == Declared::Kind::revert) {
    constexpr auto first_author_level =
        Match::priority_of(StyleOrigin::presentational_attribute) >> 24;
    target.is_reverted = true;
    target.level_limit = match.origin() == StyleOrigin::default_sheet ? 0 : first_author_level;
  } else {
    target.winner = &declared;
    target.rank = next_rank_++;
    target.longhand = static_cast<PropertyId>(key);
  }
}

[[gnu::flatten]] void CascadedValues::run(std::span<const Match> matches) {
  for (const TextKey key : keys_) slots_[key] = {};
  keys_.clear();
  next_rank_ = 0;
  for_each_in_cascade_order(matches, [&](const Declared& declared, const Match& match) {
    if (declared.id == custom_property) {
      return offer(interner_.custom_property(declared.custom().name).key, declared, match);
    }
    for (const PropertyId id : table_.expand(declared.id)) offer(id, declared, match);
  });
}

void CascadedValues::map_logical_properties(WritingMode mode, Direction direction) {
  // NOLINTNEXTLINE(modernize-loop-convert): the loop adds keys.
  for (std::size_t i = 0; i < keys_.size(); ++i) {
    if (keys_[i] < physical_count || keys_[i] >= longhand_count) continue;
    const Slot logical = slots_[keys_[i]];
    if (logical.winner == nullptr) continue;
    Slot& physical = slot(to_physical(logical.longhand, mode, direction));
    if (physical.winner == nullptr || logical.rank < physical.rank) physical = logical;
  }
}

}  // namespace hornbeam::style
