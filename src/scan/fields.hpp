// Compares one 32-bit field of many records at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace hornbeam::scan {

/// Bit i is set if `records[i]` has a word at `offset` that equals `wanted` under `mask`.
template <std::size_t count, std::size_t offset, class Record>
[[gnu::always_inline]] inline std::uint32_t match_fields(const Record* records, std::uint32_t mask,
                                                         std::uint32_t wanted) noexcept {
  using Words = std::uint32_t __attribute__((vector_size(16)));
  static_assert(count % 4 == 0 && count <= 32 && offset + sizeof(Words) <= sizeof(Record));
  const auto load = [&](std::size_t index) {
    Words words;
    std::memcpy(&words, reinterpret_cast<const char*>(records + index) + offset, sizeof words);
    return words;
  };
  Words bits{};
#pragma GCC unroll 8
  for (std::size_t i = 0; i < count; i += 4) {
    const Words low = __builtin_shufflevector(load(i), load(i + 1), 0, 4, 1, 5);
    const Words high = __builtin_shufflevector(load(i + 2), load(i + 3), 0, 4, 1, 5);
    const Words fields = __builtin_shufflevector(low, high, 0, 1, 4, 5);
    bits |= ((fields & mask) == wanted) & (Words{1, 2, 4, 8} << i);
  }
  bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1);
  bits |= __builtin_shufflevector(bits, bits, 1, 0, 3, 2);
  return bits[0];
}

}  // namespace hornbeam::scan
