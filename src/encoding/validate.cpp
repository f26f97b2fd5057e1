#include "encoding/validate.hpp"

#include <simdjson.h>

#include <algorithm>
#include <bit>
#include <cstdint>

#include "base/utf8.hpp"

namespace hornbeam::encoding {
namespace {

struct Utf8Sequence {
  std::size_t valid;   ///< How many of its bytes are there and in range.
  std::size_t needed;  ///< How many make a character.
};

// https://encoding.spec.whatwg.org/#utf-8-decoder
Utf8Sequence first_utf8_sequence(std::string_view bytes) noexcept {
  const auto lead = static_cast<std::uint8_t>(bytes.front());
  if (lead < 0x80) return {1, 1};
  if (lead < 0xC2 || lead > 0xF4) return {0, 1};
  unsigned lower = 0x80;
  unsigned upper = 0xBF;
  if (lead == 0xE0) lower = 0xA0;
  if (lead == 0xED) upper = 0x9F;
  if (lead == 0xF0) lower = 0x90;
  if (lead == 0xF4) upper = 0x8F;
  Utf8Sequence sequence{1, static_cast<std::size_t>(std::countl_one(lead))};
  for (; sequence.valid < std::min(sequence.needed, bytes.size()); ++sequence.valid) {
    const auto byte = static_cast<std::uint8_t>(bytes[sequence.valid]);
    if (byte < lower || byte > upper) break;
    lower = 0x80;
    upper = 0xBF;
  }
  return sequence;
}

void append_with_replacements(std::string& out, std::string_view bytes) {
  std::size_t good = 0;
  while (good < bytes.size()) {
    const Utf8Sequence sequence = first_utf8_sequence(bytes.substr(good));
    if (sequence.valid == sequence.needed) {
      good += sequence.valid;
    } else {
      out.append(bytes.substr(0, good)).append(utf8::replacement_character);
      bytes.remove_prefix(good + std::max<std::size_t>(sequence.valid, 1));
      good = 0;
    }
  }
  out += bytes;
}

constexpr bool is_plain_ascii(char c) noexcept { return (c & 0x80) == 0 && c != '\x1B'; }

}  // namespace

bool is_valid_utf8(std::string_view bytes) noexcept {
  return simdjson::validate_utf8(bytes.data(), bytes.size());
}

std::size_t plain_ascii_length(std::string_view bytes) noexcept {
  constexpr std::size_t block = 64;
  std::size_t length = 0;
  for (; length + block <= bytes.size(); length += block) {
    std::uint8_t marks = 0;  // With no early exit the compiler vectorizes this loop.
    for (std::size_t i = 0; i < block; ++i) {
      const auto byte = static_cast<std::uint8_t>(bytes[length + i]);
      marks |= byte | (byte == 0x1B ? 0xFF : 0);
    }
    if (marks >= 0x80) break;
  }
  while (length < bytes.size() && is_plain_ascii(bytes[length])) ++length;
  return length;
}

std::size_t unfinished_utf8_length(std::string_view bytes) noexcept {
  for (std::size_t length = 1; length < utf8::max_length && length <= bytes.size(); ++length) {
    const Utf8Sequence sequence = first_utf8_sequence(bytes.substr(bytes.size() - length));
    if (sequence.valid == length && sequence.needed > length) return length;
  }
  return 0;
}

bool append_repaired_utf8(std::string& out, std::string_view bytes) {
  // In blocks, so that one stray byte does not take a whole page off the vector path.
  constexpr std::size_t block_size = 4096;
  bool valid = true;
  while (!bytes.empty()) {
    std::string_view block = bytes.substr(0, block_size);
    if (block.size() < bytes.size()) block.remove_suffix(unfinished_utf8_length(block));
    if (is_valid_utf8(block)) {
      out += block;
    } else {
      append_with_replacements(out, block);
      valid = false;
    }
    bytes.remove_prefix(block.size());
  }
  return valid;
}

std::string repair_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  append_repaired_utf8(text, bytes);
  return text;
}

}  // namespace hornbeam::encoding
