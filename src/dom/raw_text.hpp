// Elements that hold no markup, and what would let their text out.
#pragma once

#include <string_view>

#include "dom/element_sets.hpp"
#include "dom/storage.hpp"

namespace hornbeam::dom {

/// Whether the element `id` is written with no content and no end tag.
[[nodiscard]] inline bool is_void(const Storage& storage, NodeId id) noexcept {
  return (storage.options.dialect == Dialect::ui ? void_elements : serializes_as_void)
      .contains(storage.nodes[id].html_name());
}

/// Whether the text in an HTML element of this name is read and written as it stands, as in
/// `script`.
[[nodiscard]] inline bool holds_raw_text(Name element, const ParseOptions& options) noexcept {
  using enum Name;
  static constexpr NameSet in_some_mode = {iframe,    noembed, noframes, noscript,
                                           plaintext, script,  style,    xmp};
  if (!in_some_mode.contains(element)) return false;
  if (options.dialect == Dialect::ui) return element == script || element == style;
  return element != noscript || options.scripting;
}
[[nodiscard]] inline bool holds_raw_text(const Storage& storage, NodeId id) noexcept {
  return holds_raw_text(storage.nodes[id].html_name(), storage.options);
}

/// Whether all in the element `id` is read as text: raw text, `textarea` and `title`.
[[nodiscard]] bool holds_only_text(const Storage& storage, NodeId id) noexcept;

/// Where `text` first has what would be the end tag of the raw text element `name`, or `npos`.
[[nodiscard]] std::size_t find_end_tag(std::string_view text, std::string_view name) noexcept;

[[nodiscard]] inline bool has_end_tag(std::string_view text, std::string_view name) noexcept {
  return find_end_tag(text, name) != std::string_view::npos;
}

/// Whether `text` has `<!--`, `-->` or a `script` start tag, which decide where a script ends.
[[nodiscard]] bool has_script_escape(std::string_view text) noexcept;

/// Whether the element `name` with the raw `text` ends at the end tag written after it.
/// https://html.spec.whatwg.org/multipage/syntax.html#cdata-rcdata-restrictions
[[nodiscard]] bool stays_in_raw_text(std::string_view text, std::string_view name) noexcept;

}  // namespace hornbeam::dom
