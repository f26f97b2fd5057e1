#pragma once

#include <cstdint>

#include "dom/standard_names.hpp"
#include "hornbeam/detail/tree.hpp"

namespace hornbeam::dom {

using detail::Buffer;
using detail::no_node;
using detail::no_offset;
using detail::NodeId;
using detail::NodeRecord;
using detail::NodeType;
using detail::Span;

inline constexpr NodeId root_node = 1;

/// This many bytes past the end of any string of a document can be read.
inline constexpr std::size_t string_padding = 64;

/// A source of up to this size and its likely records lie within the `Storage` itself, so that a
/// small document is one allocation.
inline constexpr std::size_t small_source_size = 320;

struct AttributeRecord {
  Name name;  ///< With its prefix, as in `xlink:href`.
  Span value;
  std::uint32_t offset;
};
static_assert(sizeof(AttributeRecord) == 16);

constexpr std::uint32_t index_of(Name name) noexcept { return static_cast<std::uint32_t>(name); }

}  // namespace hornbeam::dom
