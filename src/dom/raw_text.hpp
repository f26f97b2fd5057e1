// Text that is written without escaping, and what would let it out.
#pragma once

#include <string_view>

#include "dom/storage.hpp"

namespace hornbeam::dom {

/// Whether the text in the element `id` is read and written as it stands, as in `script`.
[[nodiscard]] bool holds_raw_text(const Storage& storage, NodeId id) noexcept;

/// Whether all in the element `id` is read as text: raw text, `textarea` and `title`.
[[nodiscard]] bool holds_only_text(const Storage& storage, NodeId id) noexcept;

/// Whether `text` holds what would be the end tag of the raw text element `name`.
[[nodiscard]] bool has_end_tag(std::string_view text, std::string_view name) noexcept;

/// Whether the element `name` with the raw `text` ends at the end tag written after it.
/// https://html.spec.whatwg.org/multipage/syntax.html#cdata-rcdata-restrictions
[[nodiscard]] bool stays_in_raw_text(std::string_view text, std::string_view name) noexcept;

}  // namespace hornbeam::dom
