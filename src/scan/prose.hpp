// Scans of short runs of text. Each reads up to `word_slack` bytes past the end of its text.
#pragma once

#include <cstddef>
#include <cstring>
#include <string_view>

#include "scan/narrow.hpp"

namespace hornbeam::scan {

inline constexpr std::size_t word_slack = 32;

/// The number of ASCII whitespace bytes that `text` starts with.
[[gnu::always_inline]] inline std::size_t leading_whitespace(std::string_view text) noexcept {
  return narrow::find(text.size(), [&](std::size_t index) {
    return ~narrow::any_of<' ', '\t', '\n', '\f', '\r'>(narrow::load(text.data() + index));
  });
}

/// The index of the first space, C0 control or one of `Stops`; or the size of `text`.
template <char... Stops>
[[gnu::always_inline]] inline std::size_t find_blank_or(std::string_view text) noexcept {
  return narrow::find(text.size(), [&](std::size_t index) {
    const narrow::Bytes bytes = narrow::load(text.data() + index);
    return (bytes <= ' ') | narrow::any_of<Stops...>(bytes);
  });
}

/// Copies the words that `text` starts with, as long as single spaces part them and they hold none
/// of `Stops`, and returns their length. `out` has room for `text` and `word_slack`.
template <char... Stops>
[[gnu::always_inline]] inline std::size_t copy_words(char* out, std::string_view text) noexcept {
  const std::size_t length = narrow::find(text.size(), [&](std::size_t index) {
    const narrow::Bytes bytes = narrow::load(text.data() + index);
    const narrow::Bytes following = narrow::load(text.data() + index + 1);
    std::memcpy(out + index, &bytes, narrow::width);
    return ((bytes == ' ') & (following <= ' ')) |
           narrow::any_of<'\t', '\n', '\f', '\r', Stops...>(bytes);
  });
  return length - static_cast<std::size_t>(length != 0 && text[length - 1] == ' ');
}

}  // namespace hornbeam::scan
