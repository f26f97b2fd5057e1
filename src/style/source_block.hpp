// Declarations as their authors wrote them, which is how inlining has to write them again.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "style/element_matcher.hpp"

namespace hornbeam::style {

using LonghandSet = std::bitset<longhand_count>;

/// Whether a declaration that stays in its sheet gains `!important` there.
enum class Promotion : std::uint8_t { none, needed, ruled_out };

/// A declaration as it was written. It may be one that only some mail program understands.
struct SourceDeclaration {
  std::string_view name;
  std::string_view value;
  std::string text;       ///< `name: value`, as it goes into an attribute.
  LonghandSet longhands;  ///< Empty for a custom or unknown property.
  LonghandSet physical;   ///< The same, with logical ones replaced; empty if it is invalid.
  std::uint32_t begin = 0;
  std::uint32_t value_begin = 0;
  std::uint32_t value_end = 0;
  bool important = false;
  bool is_valid = false;
  bool has_variables = false;
  Promotion promotion = Promotion::none;
};

struct SourceBlock {
  std::vector<SourceDeclaration> declarations;
  /// For `for_each_in_cascade_order`: each has the index of a declaration for its offset.
  std::vector<Declared> stand_ins;
  DeclarationBlock stand_in_block;
};

/// Fills the empty `block` from the rule or the attribute that has matched.
void read_source_block(const Match& match, css::Parser& parser, SourceBlock& block);

}  // namespace hornbeam::style
