// Several bytes of a text at a time. In a number, the first byte has the lowest bits.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace hornbeam {

template <class Word>
std::uint64_t load_word(const char* bytes) noexcept {
  static_assert(std::endian::native == std::endian::little);
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// Eight bytes at most, filled up with zeros. Overlapping loads spare it a loop.
inline std::uint64_t load_up_to_word(std::string_view text) noexcept {
  const char* const bytes = text.data();
  const std::size_t size = text.size();
  if (size >= 4) {
    return load_word<std::uint32_t>(bytes) | load_word<std::uint32_t>(bytes + size - 4)
                                                 << (size - 4) * 8;
  }
  if (size == 0) return 0;
  const auto byte_at = [&](std::size_t index) {
    return load_word<std::uint8_t>(bytes + index) << index * 8;
  };
  return byte_at(0) | byte_at(size / 2) | byte_at(size - 1);
}

inline bool is_all_ascii(std::string_view text) noexcept {
  constexpr std::size_t word = sizeof(std::uint64_t);
  std::uint64_t seen = load_up_to_word(text.substr(text.size() - std::min(text.size(), word)));
  for (std::size_t at = 0; at + word < text.size(); at += word)
    seen |= load_word<std::uint64_t>(&text[at]);
  return (seen & 0x8080808080808080) == 0;
}

/// Copies a run that is mostly short, and returns the end of the copy. On both sides `Usual` bytes
/// must be there, however short the run is.
template <std::size_t Usual>
[[gnu::always_inline]] inline char* copy_padded(const char* begin, const char* end,
                                                char* out) noexcept {
  const auto size = static_cast<std::size_t>(end - begin);
  std::memcpy(out, begin, Usual);
  if (size > Usual) std::memcpy(out, begin, size);
  return out + size;
}

}  // namespace hornbeam
