#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/ascii.hpp"

namespace hornbeam::css {

/// A fixed list of lower-case names, searched without regard to ASCII case.
class NameTable {
 public:
  explicit NameTable(std::vector<std::string> names);

  /// From C++ enumerators as the preprocessor spells them: "inline_, webkit_box" gives `inline` and
  /// `-webkit-box`.
  [[nodiscard]] static std::vector<std::string> names_of(std::string_view enumerators);

  /// The position of `name` in the list.
  [[nodiscard]] std::optional<std::uint16_t> find(std::string_view name) const noexcept {
    const Slot key = key_of(name);
    for (std::size_t i = home_of(key);; i = (i + 1) & (slots_.size() - 1)) {
      const Slot& slot = slots_[i];
      if (slot.size == 0) return std::nullopt;
      if (slot.head == key.head && slot.tail == key.tail && slot.size == key.size &&
          (name.size() <= 16 || equals(name, names_[slot.index]))) {
        return slot.index;
      }
    }
  }

  [[nodiscard]] std::string_view name(std::size_t index) const noexcept { return names_[index]; }
  [[nodiscard]] std::size_t size() const noexcept { return names_.size(); }

 private:
  /// The first and last bytes of a name, which are all of it if it has at most 16.
  struct Slot {
    std::uint64_t head = 0;
    std::uint64_t tail = 0;
    std::uint32_t size = 0;
    std::uint16_t index = 0;
  };

  template <class Word>
  static std::uint64_t load(const char* bytes) noexcept {
    Word word;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  }

  static std::uint64_t lower_case(std::uint64_t word) noexcept {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const std::uint64_t low_bits = word & ones * 0x7F;
    const std::uint64_t upper =
        (low_bits + ones * (0x80 - 'A')) & ~(low_bits + ones * (0x7F - 'Z'));
    return word | (upper & ~word & ones * 0x80) >> 2;
  }

  static Slot key_of(std::string_view name) noexcept {
    const char* bytes = name.data();
    const std::size_t size = name.size();
    Slot key{.size = static_cast<std::uint32_t>(size)};
    if (size >= 8) {
      key.head = load<std::uint64_t>(bytes);
      key.tail = lower_case(load<std::uint64_t>(bytes + size - 8));
    } else if (size >= 4) {
      key.head = load<std::uint32_t>(bytes) | load<std::uint32_t>(bytes + size - 4) << 32;
    } else if (size > 0) {
      key.head = load<std::uint8_t>(bytes) | load<std::uint8_t>(bytes + size / 2) << 8 |
                 load<std::uint8_t>(bytes + size - 1) << 16;
    }
    key.head = lower_case(key.head);
    return key;
  }

  static bool equals(std::string_view name, std::string_view lower) noexcept {
    return name == lower || ascii::equals_ignoring_case(name, lower);
  }

  [[nodiscard]] std::size_t home_of(const Slot& key) const noexcept {
    return (key.head + key.tail * 31 + key.size) * 0x9E3779B97F4A7C15 >> shift_;
  }

  std::vector<std::string> names_;
  std::vector<Slot> slots_;
  int shift_;
};

/// The keywords of an enumeration that was declared with HORNBEAM_KEYWORDS.
template <class Enum>
const NameTable& keywords_of() {
  static const NameTable table(NameTable::names_of(enumerators(Enum{})));
  return table;
}

template <class Enum>
std::optional<Enum> find_keyword(std::string_view name) {
  const auto index = keywords_of<Enum>().find(name);
  return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

template <class Enum>
std::string_view keyword_name(Enum value) {
  return keywords_of<Enum>().name(static_cast<std::size_t>(value));
}

}  // namespace hornbeam::css
