// JSON that is written straight into text: building a tree for each line would cost more than
// parsing the page did.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "hornbeam/escape.hpp"

namespace hornbeam::cli {

class JsonObject;

/// Text that is already one JSON value on one line.
struct RawJson {
  std::string_view text;
};

/// Writes `null` for what JSON cannot hold: infinities and NaN.
void append_json_number(std::string& out, double number);

/// Appends a string, number, bool, `nullopt`, JsonObject or RawJson, or an optional or a range of
/// any of these.
template <class T>
void append_json(std::string& out, const T& value) {
  if constexpr (std::is_same_v<T, std::nullopt_t>) {
    out += "null";
  } else if constexpr (std::is_same_v<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::integral<T>) {
    char digits[24];
    out += std::string_view(digits, std::to_chars(digits, std::end(digits), value).ptr);
  } else if constexpr (std::floating_point<T>) {
    append_json_number(out, value);
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    append_json_string(out, value);
  } else if constexpr (std::is_same_v<T, RawJson>) {
    out += value.text;
  } else if constexpr (std::is_same_v<T, JsonObject>) {
    out.append("{").append(value.members()).append("}");
  } else if constexpr (requires { value.has_value(); }) {
    value ? append_json(out, *value) : append_json(out, std::nullopt);
  } else {
    out += '[';
    for (const auto& item : value) {
      if (out.back() != '[') out += ',';
      append_json(out, item);
    }
    out += ']';
  }
}

/// `JsonObject().add("name", name).add("cells", cells)`. Members keep their order.
class JsonObject {
 public:
  template <class T>
  JsonObject& add(std::string_view key, const T& value) {
    if (!members_.empty()) members_ += ',';
    append_json_string(members_, key);
    append_json(members_ += ':', value);
    return *this;
  }
  /// A literal key is written as it is, so it must need no escapes.
  template <std::size_t size, class T>
  JsonObject& add(const char (&key)[size], const T& value) {
    std::array<char, size + 3> start{',', '"'};
    std::copy_n("\":", 2, std::copy_n(key, size - 1, start.data() + 2));
    members_ += std::string_view(start.data(), start.size()).substr(members_.empty() ? 1 : 0);
    append_json(members_, value);
    return *this;
  }

  /// Keeps its memory, for the next record.
  JsonObject& clear() noexcept {
    members_.clear();
    return *this;
  }

  /// The text between the braces.
  [[nodiscard]] std::string_view members() const noexcept { return members_; }

 private:
  std::string members_;
};

}  // namespace hornbeam::cli
