// How the text of an attribute becomes each type that hornbeam/elements.inc names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "hornbeam/elements.hpp"

namespace hornbeam::dom {

/// The index of `text` among `keywords`, in any case unless that makes a difference.
/// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#keywords-and-enumerated-attributes
std::optional<std::size_t> find_keyword(std::string_view text,
                                        std::span<const std::string_view> keywords) noexcept;

/// The keyword that an empty value of the attribute `name` stands for; empty if there is none.
std::string_view empty_value_default(std::string_view name) noexcept;

/// For `contenteditable`, `draggable`, `spellcheck` and `translate`.
std::optional<bool> parse_true_or_false(std::string_view text, std::string_view name) noexcept;

std::optional<Target> parse_target(std::string_view text) noexcept;
SvgLength parse_svg_length(std::string_view text) noexcept;

/// https://dom.spec.whatwg.org/#concept-ordered-set-parser
std::vector<std::string_view> parse_ordered_set(std::string_view text);

}  // namespace hornbeam::dom
