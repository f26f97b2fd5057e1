// Declarations as the cascade takes them: parsed, checked and split into longhands.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <type_traits>

#include "hornbeam/css_keywords.hpp"
#include "hornbeam/css_properties.hpp"

namespace hornbeam::style {

/// The longhands have the numbers of `Property`, and the shorthands follow them.
using PropertyId = std::uint16_t;

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define HORNBEAM_COUNT(...) +1
inline constexpr PropertyId typed_count = 0 HORNBEAM_TYPED_PROPERTIES(HORNBEAM_COUNT);
inline constexpr PropertyId physical_count = typed_count HORNBEAM_TEXT_PROPERTIES(HORNBEAM_COUNT);
inline constexpr PropertyId longhand_count =
    physical_count HORNBEAM_LOGICAL_PROPERTIES(HORNBEAM_COUNT);
#undef HORNBEAM_COUNT

inline constexpr PropertyId custom_property = UINT16_MAX;

constexpr PropertyId id_of(Property property) noexcept { return static_cast<PropertyId>(property); }
constexpr bool is_custom_name(std::string_view name) noexcept {
  return name.size() > 2 && name[0] == '-' && name[1] == '-';
}

/// Room for a value of any property's type, which the property table knows.
class Value {
 public:
  constexpr Value() noexcept = default;

  template <class T>
  explicit Value(const T& value) noexcept {
    set(value);
  }

  template <class T>
  void set(const T& value) noexcept {
    static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= sizeof(bytes_));
    std::memcpy(bytes_.data(), &value, sizeof value);  // NOLINT(bugprone-sizeof-expression)
  }

  template <class T>
  [[nodiscard]] T as() const noexcept {
    T value;
    // NOLINTNEXTLINE(bugprone-sizeof-expression)
    std::memcpy(static_cast<void*>(&value), bytes_.data(), sizeof value);
    return value;
  }

  [[nodiscard]] std::byte* data() noexcept { return bytes_.data(); }
  [[nodiscard]] const std::byte* data() const noexcept { return bytes_.data(); }

 private:
  alignas(8) std::array<std::byte, 16> bytes_{};
};

struct CustomValue {
  std::string_view name;
  std::string_view text;
};

struct Declared {
  /// The first five are those of `WideKeyword`.
  enum class Kind : std::uint8_t {
    inherit,
    initial,
    unset,
    revert,
    revert_layer,
    omitted,  ///< Left out of a shorthand, and so initial.
    typed,    ///< The value is of the property's type.
    text,     ///< The value is a string_view that fits the property's grammar.
    pending,  ///< The value is a string_view that holds `var()` or `env()`.
  };

  /// A shorthand only if the value is a wide keyword or pending. For `custom_property`, the value
  /// is always a pointer to a CustomValue.
  PropertyId id = 0;
  Kind kind = Kind::omitted;
  bool important = false;
  std::uint32_t offset = 0;  ///< Of the declaration as it was written.
  Value value{};

  [[nodiscard]] bool is_wide_keyword() const noexcept { return kind < Kind::omitted; }
  [[nodiscard]] const CustomValue& custom() const noexcept {
    return *value.as<const CustomValue*>();
  }
  [[nodiscard]] std::string_view text() const noexcept {
    return id == custom_property ? custom().text : value.as<std::string_view>();
  }
};

struct DeclarationBlock {
  std::span<const Declared> declarations{};
  bool has_important = false;
};

}  // namespace hornbeam::style
