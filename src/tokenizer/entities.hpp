// https://html.spec.whatwg.org/multipage/named-characters.html
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hornbeam::tokenizer {

struct Entity {
  static constexpr std::size_t max_name_size = 31;
  static constexpr std::size_t max_size_without_semicolon = 6;

  char name[max_name_size + 1];  ///< Without `&` and `;`.
  char utf8[6 + 1];
  std::uint8_t utf8_size : 7;
  bool semicolon_is_optional : 1 = false;
};

/// Null if there is none of that name. `name` is followed by padding.
const Entity* find_entity(std::string_view name) noexcept;

}  // namespace hornbeam::tokenizer
