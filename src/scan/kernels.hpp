// The loops that run on vectors, compiled once for each instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string_view>

namespace hornbeam::scan {

/// A kernel may read up to this many bytes past the end of its input.
inline constexpr std::size_t block_size = 64;

/// Bytes that differ in their low four bits, so that one table lookup tests a whole vector: a byte
/// is a member if it equals the entry for its own low bits.
class ByteSet {
 public:
  consteval ByteSet(std::initializer_list<char> members) {
    for (std::size_t low = 0; low < table_.size(); ++low) table_[low] = vacant(low);
    for (const char member : members) {
      const std::size_t low = member & 15;
      if (table_[low] != vacant(low)) throw std::logic_error("two members share their low bits");
      table_[low] = static_cast<std::uint8_t>(member);
    }
  }

  [[nodiscard]] constexpr bool contains(char byte) const noexcept {
    return table_[byte & 15] == static_cast<std::uint8_t>(byte);
  }
  [[nodiscard]] constexpr const std::uint8_t* table() const noexcept { return table_.data(); }

 private:
  static constexpr std::uint8_t vacant(std::size_t low) noexcept {
    return static_cast<std::uint8_t>(low ^ 1);
  }

  alignas(16) std::array<std::uint8_t, 16> table_{};
};

// The two searches that the tokenizer makes for nearly every token.
/// What ends a text or a double-quoted value, and what needs decoding in either.
inline constexpr ByteSet text_stops = {'<', '"', '&', '\r', '\0'};
/// A name stops at any byte below 'a' or beyond ASCII, but these.
inline constexpr ByteSet name_punctuation = {'0', '1', '2', '3', '4', '5', '6',
                                             '7', '8', '9', ':', '-', '.', '_'};

/// For each search, a bit for each byte of a stretch of text.
struct Bitmaps {
  static constexpr std::size_t max_blocks = 128;
  using Bitmap = std::array<std::uint8_t, (max_blocks + 1) * block_size / 8>;

  Bitmap text;

  Bitmap name;
};

struct Kernels {
  std::string_view instruction_set;
  /// Sets the bits for `blocks` blocks of `text`.
  void (*classify)(const char* text, std::size_t blocks, Bitmaps& bitmaps) noexcept;
  /// The first member of `set` from `from` up to `end`, or `end`.
  const char* (*find)(const char* from, const char* end, const ByteSet& set) noexcept;
  /// The same, copying the bytes before it to `out`, which has a block of room to spare.
  const char* (*copy_until)(const char* from, const char* end, const ByteSet& set,
                            char* out) noexcept;
  /// Copies `blocks` blocks, reading no further, and tells whether they are all ASCII.
  bool (*copy_checking_ascii)(const char* from, std::size_t blocks, char* out) noexcept;
};

/// Those that this processor can run, the fastest first.
std::span<const Kernels> supported_kernels() noexcept;

inline const Kernels& best_kernels() noexcept {
  static const Kernels& best = supported_kernels().front();
  return best;
}

}  // namespace hornbeam::scan
