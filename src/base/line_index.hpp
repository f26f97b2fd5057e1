#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "hornbeam/diagnostic.hpp"

namespace hornbeam {

/// The position of `offset` in UTF-8 text, given an earlier one.
[[nodiscard]] Position advance_position(std::string_view text, Position from,
                                        std::uint32_t offset) noexcept;

/// Turns byte offsets in UTF-8 text into lines and columns, in constant time however long the
/// lines are. The text must outlive the index.
class LineIndex {
 public:
  explicit LineIndex(std::string_view text);

  [[nodiscard]] Position position(std::uint32_t offset) const noexcept;

 private:
  static constexpr std::uint32_t checkpoint_spacing = 256;

  std::string_view text_;
  std::vector<Position> checkpoints_;
};

}  // namespace hornbeam
