#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "style/css_rewriter.hpp"
#include "style/inline_order.hpp"

namespace hornbeam::style {

/// Writes a `style` attribute. What moves goes before the attribute's own text, or after it if it
/// has to beat that. It is `!important` only where it must be: no rule that stays could beat it
/// then, and some mail programs ignore such declarations.
class AttributeWriter {
 public:
  explicit AttributeWriter(std::string_view own_text) noexcept : own_text_(own_text) {}

  /// Entries come from the weakest up. `value` replaces one that has a `var()`.
  void add(const InlineEntry& entry, const std::optional<std::string>& value);
  std::string finish() &&;

 private:
  /// Each returns whether the declaration ends up important.
  bool add_moved(const SourceDeclaration& declaration, const std::optional<std::string>& value,
                 bool is_important);
  bool add_own(const SourceDeclaration& declaration, const std::optional<std::string>& value,
               bool is_important);

  std::string_view own_text_;
  std::string before_;
  std::vector<TextEdit> own_edits_;
  std::string after_;

  // What the entries so far set.
  LonghandSet important_;
  LonghandSet from_own_on_;
  LonghandSet in_after_;
  LonghandSet raised_;  // Made important within the own text, up to `raised_end_`.
  std::uint32_t raised_end_ = 0;
};

}  // namespace hornbeam::style
