#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hornbeam {

/// A hash under a key drawn anew by each process, so that input cannot be made to collide.
std::uint64_t keyed_hash(std::string_view text) noexcept;

/// The same for standard containers whose keys come from input.
struct KeyedHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const noexcept { return keyed_hash(text); }
};

}  // namespace hornbeam
