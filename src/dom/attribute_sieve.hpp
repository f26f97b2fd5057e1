#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "dom/storage.hpp"

namespace hornbeam::dom {

/// Thins out a batch of elements by one attribute, almost without branches. It keeps all that have
/// the attribute with the text in its value, in any ASCII case, and may keep a few others.
struct AttributeSieve {
  enum class Place : std::uint8_t { anywhere, whole_value };

  Name name = Name::none;  ///< With none, it keeps all.
  std::string_view text{};
  Place place = Place::anywhere;

  /// Moves those that it keeps to the front, and returns them. A batch is one of `TypeScan`'s.
  [[nodiscard]] std::span<NodeId> apply(const Storage& storage,
                                        std::span<NodeId> elements) const noexcept;
};

}  // namespace hornbeam::dom
