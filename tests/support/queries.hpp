// What the tests of selectors and XPath share.
#pragma once

#include <cstddef>
#include <random>
#include <string>
#include <string_view>

#include "hornbeam/document.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::test {

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string whole;
  for (std::size_t i = 0; i < times; ++i) whole += text;
  return whole;
}

/// Leaves the same tree, but with records whose order is no longer document order.
inline void scramble_records(const Document& page) {
  const Node first = page.body().first_child();
  first.replace_with(first.clone());
}

/// Some 80 `div` elements with the classes x, y and z, and text between them.
inline std::string generated_tree(std::mt19937& random) {
  constexpr std::string_view pieces[] = {"<div class=x>", "<div class='y z'>", "<div class='x y'>",
                                         "<div class=z>", "t"};
  const std::size_t closers = 2 + random() % 5;
  std::string html;
  for (int i = 0; i < 170; ++i) {
    const std::size_t choice = random() % (std::size(pieces) + closers);
    html += choice < std::size(pieces) ? pieces[choice] : "</div>";
  }
  return html;
}

/// The offset of the `SyntaxError` that `act` throws, or `npos`.
template <class Act>
std::size_t syntax_error_offset(Act&& act) {
  try {
    act();
  } catch (const SyntaxError& error) {
    return error.offset();
  }
  return std::string::npos;
}

}  // namespace hornbeam::test
