#pragma once

#include <cstdint>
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
    const std::uint16_t index = look_up(name);
    return index != vacant ? std::optional(index) : std::nullopt;
  }

  [[nodiscard]] std::string_view name(std::size_t index) const noexcept { return names_[index]; }
  [[nodiscard]] std::size_t size() const noexcept { return names_.size(); }

 private:
  static constexpr std::uint16_t vacant = UINT16_MAX;

  /// The first and last bytes of a name in lower case, which are all of it if it has at most 16.
  struct Key {
    std::uint64_t head = 0;
    std::uint64_t tail = 0;
    std::size_t size = 0;

    explicit Key(std::string_view name) noexcept;
    friend bool operator==(const Key&, const Key&) = default;
  };

  [[nodiscard]] std::uint16_t look_up(std::string_view name) const noexcept;
  [[nodiscard]] std::size_t home_of(const Key& key) const noexcept;

  std::vector<std::string> names_;
  std::vector<Key> keys_;
  std::vector<std::uint16_t> slots_;  // Mostly vacant, so that few searches take a second step.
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
