#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "style/element_matcher.hpp"
#include "style/value_store.hpp"

namespace hornbeam::style {

/// The declaration that wins for each property of one element.
/// https://drafts.csswg.org/css-cascade-5/#cascaded
class CascadedValues {
 public:
  struct Slot {
    const Declared* winner = nullptr;
    std::uint32_t rank = 0;   ///< Lower is stronger.
    PropertyId longhand = 0;  ///< What the winner declares: this property, or a logical one.
    bool is_listed = false;
    bool is_reverted = false;
    std::uint64_t level_limit = 0;  ///< If it is reverted, only lower levels count.
  };

  explicit CascadedValues(Interner& interner) : interner_(interner), slots_(longhand_count) {
    keys_.reserve(HashIndex::first_capacity);
  }

  void run(std::span<const Match> matches);

  /// Lets each logical property compete for the physical one that it stands for.
  void map_logical_properties(WritingMode mode, Direction direction);

  /// The properties that have a declaration, though perhaps no winner.
  [[nodiscard]] const std::vector<TextKey>& keys() const noexcept { return keys_; }
  [[nodiscard]] const Slot& operator[](TextKey key) const noexcept { return slots_[key]; }
  [[nodiscard]] const Declared* winner(TextKey key) const noexcept {
    return key < slots_.size() ? slots_[key].winner : nullptr;
  }

  /// Whether `property` has a value of its own, from a stronger declaration than any of `other`.
  [[nodiscard]] bool outranks(Property property, Property other) const noexcept {
    const Slot& own = slots_[id_of(property)];
    const Slot& rival = slots_[id_of(other)];
    return own.winner != nullptr && own.winner->kind > Declared::Kind::revert_layer &&
           (rival.winner == nullptr || own.rank < rival.rank);
  }

 private:
  Slot& slot(TextKey key);
  void offer(TextKey key, const Declared& declared, const Match& match);

  const PropertyTable& table_ = properties();
  Interner& interner_;
  std::vector<Slot> slots_;
  std::vector<TextKey> keys_;
  std::uint32_t next_rank_ = 0;
};

}  // namespace hornbeam::style
