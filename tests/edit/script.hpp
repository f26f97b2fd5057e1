// Lets a row of a table hold a few edits: `EDIT(e("p").append(e.text("x")))`.
#pragma once

#include <string_view>

#include "hornbeam/error.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/selector.hpp"

namespace hornbeam::test {

// NOLINTBEGIN(modernize-use-nodiscard)
struct Editor {
  Document& document;

  /// The first match.
  Node operator()(std::string_view selector) const { return document.query_selector(selector); }
  Node element(std::string_view name) const { return document.create_element(name); }
  Node text(std::string_view data) const { return document.create_text(data); }
  Node comment(std::string_view data) const { return document.create_comment(data); }
};
// NOLINTEND(modernize-use-nodiscard)

using Script = void (*)(Editor);

struct NamedScript {
  std::string_view name;
  Script script;
};

}  // namespace hornbeam::test

#define EDIT(...) []([[maybe_unused]] hornbeam::test::Editor e) { __VA_ARGS__; }
#define NAMED(...) \
  { #__VA_ARGS__, EDIT(__VA_ARGS__) }
