// Reading and writing the value of one longhand.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "css/parser.hpp"
#include "css/token_stream.hpp"
#include "css/value_context.hpp"
#include "style/declared.hpp"
#include "style/property_table.hpp"

namespace hornbeam::style {

/// Consumes a value of `longhand` into the kind and value of `declared`, or consumes nothing.
bool consume_longhand(const Longhand& longhand, css::TokenStream& tokens,
                      const css::ValueContext& context, Declared& declared);

std::optional<Length> consume_length(const Longhand& longhand, css::TokenStream& tokens,
                                     const css::ValueContext& context);

/// Sets `declared` from tokens that are known to fit the grammar of `longhand`.
void declare_matched(const Longhand& longhand, css::TokenStream tokens, std::string_view source,
                     Declared& declared);

constexpr bool is_number(ValueType type) noexcept {
  using enum ValueType;
  return type == number || type == integer || type == z_index || type == font_weight;
}

/// Works on declared text, which it has to tokenize again.
class TextValueReader {
 public:
  explicit TextValueReader(css::Arena& scratch)
      : scratch_(&scratch), parser_({}, scratch, SIZE_MAX) {}

  /// The normal form of `text`, computed if there is an `element`. It lasts until the next call.
  std::string_view normalize(const Longhand& longhand, std::string_view text,
                             const css::ElementContext* element,
                             bool resolve_current_color = false);

  /// The typed value of a normal form, which must outlive it, as must `arena`.
  Value to_typed(const Longhand& longhand, std::string_view normal_form, css::Arena& arena);

  css::TokenStream tokenize(std::string_view text) {
    parser_.reset(text);
    return parser_.consume_component_values();
  }

 private:
  css::Arena* scratch_;
  css::Parser parser_;
  std::string normal_form_;
};

/// Whether the keyword that `to_typed` gave says all that the normal form does.
bool is_whole_keyword(const Longhand& longhand, std::string_view normal_form);

std::string serialize_value(const Longhand& longhand, const Value& value);

}  // namespace hornbeam::style
