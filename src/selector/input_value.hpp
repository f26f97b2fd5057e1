// What the type and attributes of an `input` say about its value.
// https://html.spec.whatwg.org/multipage/input.html#states-of-the-type-attribute
#pragma once

#include <cstdint>
#include <string_view>

#include "dom/storage.hpp"

namespace hornbeam::selector {

/// The input types, in groups that behave alike.
enum class InputKind : std::uint8_t {
  text,
  email,
  url,
  number,
  date_or_time,
  checkbox,
  radio,
  file,
  range,
  color,
  submit,
  image,
  button,
  hidden,
};

constexpr bool is_typed_into(InputKind kind) noexcept { return kind <= InputKind::date_or_time; }
constexpr bool can_be_required(InputKind kind) noexcept { return kind <= InputKind::file; }
constexpr bool is_validated(InputKind kind) noexcept { return kind <= InputKind::submit; }

struct InputValue {
  InputKind kind = InputKind::text;
  bool is_empty = true;  ///< After the value sanitization algorithm.
  bool has_range = false;
  bool is_out_of_range = false;
  bool is_mismatch = false;  ///< Of type or of step. `pattern` is not checked.
};

InputValue examine_input(const dom::Storage& storage, dom::NodeId input);

}  // namespace hornbeam::selector
