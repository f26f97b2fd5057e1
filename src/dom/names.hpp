// Element and attribute names as numbers.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "dom/records.hpp"
#include "dom/strings.hpp"

namespace hornbeam::dom {

/// A set of standard names, tested in constant time.
class NameSet {
 public:
  constexpr NameSet(std::initializer_list<Name> names) noexcept : NameSet(std::span(names)) {}
  constexpr explicit NameSet(std::span<const Name> names) noexcept {
    for (const Name name : names) members_[index_of(name)] = true;
  }

  [[nodiscard]] constexpr bool contains(Name name) const noexcept {
    return members_[std::min(index_of(name), standard_name_count)];
  }
  constexpr NameSet operator|(NameSet other) const noexcept {
    for (std::size_t i = 0; i < members_.size(); ++i) other.members_[i] |= members_[i];
    return other;
  }

 private:
  std::array<bool, standard_name_count + 1> members_{};
};

/// The first 16 bytes of a name, filled up with zeros.
struct NameKey {
  static_assert(std::endian::native == std::endian::little);
  static constexpr std::size_t size = 16;

  std::uint64_t low = 0;
  std::uint64_t high = 0;

  /// Reads 16 bytes, however short the name.
  static NameKey of_padded(std::string_view name) noexcept {
    static constexpr std::uint64_t ones_then_zeros[] = {UINT64_MAX, UINT64_MAX, 0, 0};
    const NameKey bytes = load(name.data());
    const NameKey mask =
        load(reinterpret_cast<const char*>(ones_then_zeros) + size - std::min(name.size(), size));
    return {bytes.low & mask.low, bytes.high & mask.high};
  }
  static NameKey load(const char* bytes) noexcept {
    NameKey key;
    std::memcpy(&key.low, bytes, sizeof key.low);
    std::memcpy(&key.high, bytes + sizeof key.low, sizeof key.high);
    return key;
  }
  [[nodiscard]] constexpr std::size_t perfect_hash() const noexcept {
    return (low * name_hash_factors[0] + high * name_hash_factors[1]) >> (64 - name_hash_bits);
  }
};

struct alignas(32) StandardName {
  char text[31];
  std::uint8_t size;
};

/// By Name; two spare entries pad the last.
extern const std::array<StandardName, standard_name_count + 2> standard_names;
extern const std::array<std::uint16_t, std::size_t{1} << name_hash_bits> standard_names_by_hash;

inline std::string_view standard_name_text(Name name) noexcept {
  const StandardName& entry = standard_names[index_of(name)];
  return {entry.text, entry.size};
}

/// The standard name spelled exactly `name`, which is followed by padding; or `Name::none`.
inline Name find_standard_name_padded(std::string_view name) noexcept {
  const NameKey key = NameKey::of_padded(name);
  const Name candidate{standard_names_by_hash[key.perfect_hash()]};
  const std::string_view text = standard_name_text(candidate);
  const NameKey expected = NameKey::load(text.data());
  if (((key.low ^ expected.low) | (key.high ^ expected.high) | (name.size() ^ text.size())) != 0) {
    return Name::none;
  }
  return name.size() <= NameKey::size || name == text ? candidate : Name::none;
}

/// The same for any string.
Name find_standard_name(std::string_view name) noexcept;

/// The mixed-case form that a lower-case name has in SVG, or else the name itself.
Name adjust_svg_tag_name(Name name) noexcept;
Name adjust_svg_attribute_name(Name name) noexcept;

/// The names of one document: the standard ones, and any others that it uses. Case counts.
class NameTable {
 public:
  explicit NameTable(Strings& strings) noexcept : strings_(strings) {}

  /// Followed by padding.
  std::string_view operator[](Name name) const noexcept {
    if (index_of(name) < standard_name_count) return standard_name_text(name);
    return custom_[index_of(name) - standard_name_count];
  }
  /// One more than the highest Name.
  [[nodiscard]] std::size_t size() const noexcept { return standard_name_count + custom_.size(); }

  /// `Name::none` if the name is not standard and the document has never used it.
  [[nodiscard]] Name find(std::string_view name) const noexcept;
  Name intern(std::string_view name);
  /// For a name that is known not to be standard.
  Name intern_custom(std::string_view name);

 private:
  struct Slot {
    std::uint32_t hash = 0;
    Name name = Name::none;
  };

  /// The slot that holds `name`, or the empty one where it belongs.
  [[nodiscard]] std::size_t probe(std::string_view name, std::uint32_t hash) const noexcept;
  void grow();

  Strings& strings_;
  std::vector<std::string_view> custom_;
  std::vector<Slot> slots_;
};

}  // namespace hornbeam::dom
