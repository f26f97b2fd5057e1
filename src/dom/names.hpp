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

#include "base/inline_vector.hpp"
#include "base/words.hpp"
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

struct alignas(32) StandardName {
  char text[31];
  std::uint8_t size;
};

/// Most names are short enough to be one number: their bytes, filled up with zeros.
inline constexpr std::size_t short_name_size = sizeof(std::uint64_t);

/// One object, so that one register reaches all that a lookup needs.
struct StandardNameTables {
  /// By the size of a name, the bits of a load that belong to it.
  std::array<std::uint64_t, short_name_size + 1> masks;
  /// By Name; 0 for a long one.
  std::array<std::uint64_t, standard_name_count> short_names;
  std::array<std::uint16_t, std::size_t{1} << name_hash_bits> by_hash;
  std::array<bool, standard_name_count> has_capitals;
  /// By Name; two spare entries pad the last.
  std::array<StandardName, standard_name_count + 2> names;
};
[[gnu::visibility("hidden")]] extern const StandardNameTables standard_name_tables;

/// Of the first and the second eight bytes of a name. No two standard names collide.
constexpr std::size_t perfect_name_hash(std::uint64_t low, std::uint64_t high) noexcept {
  return (low * name_hash_factors[0] + high * name_hash_factors[1]) >> (64 - name_hash_bits);
}

/// Eight bytes of `text`, from `from` on, filled up with zeros. For tables.
constexpr std::uint64_t name_word(std::string_view text, std::size_t from) noexcept {
  std::uint64_t word = 0;
  for (std::size_t i = from; i < std::min(text.size(), from + short_name_size); ++i) {
    word |= std::uint64_t{static_cast<std::uint8_t>(text[i])} << (i - from) * 8;
  }
  return word;
}

/// The first `size` bytes at `text`, eight at most, of which all eight can be read.
inline std::uint64_t load_name_word(const char* text, std::size_t size) noexcept {
  return load_word<std::uint64_t>(text) & standard_name_tables.masks[size];
}

inline std::string_view standard_name_text(Name name) noexcept {
  const StandardName& entry = standard_name_tables.names[index_of(name)];
  return {entry.text, entry.size};
}

inline bool has_capitals(Name standard) noexcept {
  return standard_name_tables.has_capitals[index_of(standard)];
}

/// Whether `word` holds the bytes of the short standard name `name`, which it sets.
[[gnu::always_inline]] inline bool is_short_standard_name(std::uint64_t word, Name& name) noexcept {
  name = Name{standard_name_tables.by_hash[perfect_name_hash(word, 0)]};
  return standard_name_tables.short_names[index_of(name)] == word;
}

/// The same for a text that has no NUL and is followed by padding.
[[gnu::always_inline]] inline bool is_short_standard_name(std::string_view text,
                                                          Name& name) noexcept {
  if (text.size() > short_name_size) [[unlikely]] {
    return false;
  }
  return is_short_standard_name(load_name_word(text.data(), text.size()), name);
}

/// A name with its first 16 bytes as numbers.
struct NameKey {
  std::string_view text;
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  NameKey() = default;
  /// `padded` is followed by padding.
  explicit NameKey(std::string_view padded) noexcept
      : text(padded),
        low(load_name_word(text.data(), std::min(text.size(), short_name_size))),
        high(load_name_word(
            text.data() + short_name_size,
            std::clamp(text.size(), short_name_size, 2 * short_name_size) - short_name_size)) {}

  /// Reads no byte outside `name`.
  static NameKey of_unpadded(std::string_view name) noexcept {
    NameKey key;
    key.text = name;
    key.low = load_up_to_word(name.substr(0, short_name_size));
    if (name.size() > short_name_size)
      key.high = load_up_to_word(name.substr(short_name_size, short_name_size));
    return key;
  }

  [[nodiscard]] std::size_t hash() const noexcept { return perfect_name_hash(low, high); }
  friend bool operator==(const NameKey& a, const NameKey& b) noexcept {
    return ((a.low ^ b.low) | (a.high ^ b.high) | (a.text.size() ^ b.text.size())) == 0 &&
           (a.text.size() <= 2 * short_name_size || a.text == b.text);
  }
};

/// The standard name spelled exactly `name`, or `Name::none`.
Name find_standard_name(std::string_view name) noexcept;

inline constexpr NameSet has_mixed_case_svg_tag{std::span(mixed_case_svg_elements)};
inline constexpr NameSet has_mixed_case_svg_attribute{std::span(mixed_case_svg_attributes)};

/// The mixed-case form that a lower-case name has in SVG, or else the name itself.
constexpr Name adjust_svg_tag_name(Name name) noexcept {
  return Name{index_of(name) + (has_mixed_case_svg_tag.contains(name) ? 1 : 0)};
}
constexpr Name adjust_svg_attribute_name(Name name) noexcept {
  return Name{index_of(name) + (has_mixed_case_svg_attribute.contains(name) ? 1 : 0)};
}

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
  /// The same for the tokenizer. Pages repeat their names, so it remembers the recent ones.
  Name intern(const NameKey& name) {
    const std::size_t index = recent_index(name);
    return !recent_.empty() && recent_[index].key == name ? recent_[index].name
                                                          : intern_and_remember(name);
  }
  /// For a name that is known not to be standard.
  Name intern_custom(std::string_view name);

 private:
  struct Slot {
    std::uint32_t hash = 0;
    Name name = Name::none;
  };

  struct Recent {
    NameKey key;
    Name name = Name::none;
  };

  static constexpr std::size_t first_slot_count = 16;
  static constexpr std::size_t recent_count = 128;
  static std::size_t recent_index(const NameKey& name) noexcept {
    return (name.hash() + name.text.size()) % recent_count;
  }
  Name intern_and_remember(const NameKey& name);
  /// The slot that holds `name`, or the empty one where it belongs.
  [[nodiscard]] std::size_t probe(std::string_view name, std::uint32_t hash) const noexcept;
  void grow();

  Strings& strings_;
  InlineBuffer<std::string_view, first_slot_count / 2> custom_;
  InlineBuffer<Slot, first_slot_count> slots_;
  std::vector<Recent> recent_;
};

}  // namespace hornbeam::dom
