// Checking values against grammars, and writing them in a normal form.
// https://drafts.csswg.org/css-values/#value-defs
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "css/arena.hpp"
#include "css/name_table.hpp"
#include "css/numeric.hpp"
#include "css/token_stream.hpp"
#include "css/value_context.hpp"

namespace hornbeam::css {

/// A node of a compiled grammar. Matching is greedy: `|` takes the first alternative that fits, so
/// a grammar lists the longer ones first.
struct Grammar {
  enum class Kind : std::uint8_t {
    one_of,    // a | b
    some_of,   // a || b
    all_of,    // a && b
    sequence,  // a b
    repeat,    // a?  a*  a+  a{1,4}
    list,      // a#
    function,  // name(a)
    rewrite,   // a='text', which is how a computes; `[]` matches nothing at all
    literal,   // A keyword, a comma or a slash.
    numeric,
    // The rest are written as <name>.
    keyword,
    color,
    string,
    url,
    ident,
    family_name,
    line_names,
    any_function,
    any,
  };

  Kind kind = Kind::any;
  std::uint32_t min = 0;  ///< How often a `repeat` repeats.
  std::uint32_t max = 0;
  NumericType numeric{};
  std::string_view name{};
  std::span<const Grammar> children{};
};

/// Compiles grammars, which may refer to those defined before as `<name>`.
class GrammarCompiler {
 public:
  /// Both strings, and this compiler, must outlive the results.
  void define(std::string_view name, std::string_view notation);
  [[nodiscard]] const Grammar& compile(std::string_view notation);

 private:
  Grammar parse_combination(TokenStream& tokens, Grammar::Kind kind);
  Grammar parse_term(TokenStream& tokens);
  Grammar parse_primary(TokenStream& tokens);
  Grammar parse_type(TokenStream& tokens) const;

  Arena arena_;
  std::vector<std::pair<std::string_view, const Grammar*>> definitions_;
};

struct MatchOptions {
  const NameTable* keywords = nullptr;  ///< What `<keyword>` stands for.
  /// Receives the normal form: the grammar's order and spelling, and with an element in the
  /// context, computed lengths and colours.
  std::string* normal_form = nullptr;
  bool resolve_current_color = false;
};

/// Consumes a value that fits `grammar`, or else consumes nothing.
bool consume_matching(TokenStream& tokens, const Grammar& grammar, const ValueContext& context,
                      const MatchOptions& options = {});

/// Consumes `url(a)` or `url("a")`, and returns the URL.
std::optional<std::string_view> consume_url(TokenStream& tokens);

/// Consumes a string, or identifiers, which it joins with spaces.
std::optional<std::string> consume_family_name(TokenStream& tokens);

}  // namespace hornbeam::css
