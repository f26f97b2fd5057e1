// JSON that is written straight into text: building a tree for each line would cost more than
// parsing the page did.
#pragma once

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
    out.append(digits, std::to_chars(digits, std::end(digits), value).ptr);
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
    members_.empty() ? members_.reserve(usual_size) : members_.push_back(',');
    append_json_string(members_, key);
    members_ += ':';
    append_json(members_, value);
    return *this;
  }

  /// The text between the braces.
  [[nodiscard]] std::string_view members() const noexcept { return members_; }

 private:
  static constexpr std::size_t usual_size = 120;

  std::string members_;
};

}  // namespace hornbeam::cli
