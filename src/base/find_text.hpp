#pragma once

#include <cstddef>
#include <cstring>
#include <string_view>

namespace hornbeam {

/// Like `text.find(part, from)`, but linear whatever the two strings are.
inline std::size_t find_text(std::string_view text, std::string_view part,
                             std::size_t from = 0) noexcept {
  constexpr std::size_t too_short_to_repay_a_table = 256;
  if (text.size() - from < too_short_to_repay_a_table || part.empty()) return text.find(part, from);
  const void* found = memmem(text.data() + from, text.size() - from, part.data(), part.size());
  return found != nullptr ? static_cast<const char*>(found) - text.data() : std::string_view::npos;
}

}  // namespace hornbeam
