// What a template language has yet to decide, and inlining therefore must not.
#pragma once

#include <string_view>
#include <unordered_set>

#include "base/hash.hpp"
#include "dom/storage.hpp"
#include "selector/syntax.hpp"

namespace hornbeam::style {

/// Whether a template language may leave out or repeat some of `text`.
bool has_template_logic(std::string_view text) noexcept;

/// Of the start tags of one document, which must not change while this lives.
class TemplateLogic {
 public:
  explicit TemplateLogic(const dom::Storage& storage);

  /// Whether the element's classes are open, or it may or may not keep its `style` attribute.
  [[nodiscard]] bool decides_style_of(dom::NodeId element) const {
    return open_elements_.contains(element);
  }
  /// Whether the selector names a class that some element has only on a condition.
  [[nodiscard]] bool decides_match_of(const selector::Complex& selector) const;

 private:
  void read_start_tag(const dom::Storage& storage, dom::NodeId element);

  std::unordered_set<dom::NodeId> open_elements_;
  std::unordered_set<std::string_view, KeyedHash> conditional_classes_;
};

}  // namespace hornbeam::style
