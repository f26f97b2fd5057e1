// What every function that parses takes: markup, and the keywords of `ParseOptions`.
#pragma once

#include "convert.hpp"
#include "hornbeam/document.hpp"

HORNBEAM_PYTHON_KEYWORDS(hornbeam::Dialect, "standard", "ui");

namespace hornbeam::python {

using BytesArgument = Annotated<"bytes | bytearray | memoryview">;
using MarkupArgument =
    Annotated<"str | bytes | bytearray | memoryview | hornbeam.records.Readable">;

/// Text as UTF-8, or bytes, that stay as they are while the GIL is released.
class Input {
 public:
  /// Takes a `str`, a buffer, or a file, of which it reads little more than `max_bytes`.
  explicit Input(nb::handle source, std::size_t max_bytes = Limits().max_bytes);

  /// It may have text to encode, so it is best called without the GIL.
  [[nodiscard]] std::string_view bytes() const;
  [[nodiscard]] bool is_long() const noexcept;
  [[nodiscard]] bool is_text() const noexcept { return is_text_; }

 private:
  nb::object holder_;
  bool is_text_ = false;
  mutable std::string encoded_;
};

/// Parses a whole document, or a fragment if there is a `context`.
Document parse_input(const Input& input, std::optional<std::string_view> context,
                     const ParseOptions& options);

/// `given`, or the label for it if it is only Python's, such as "latin-1" or "euc_jp".
std::string to_label(std::optional<std::string_view> given);

/// The keywords that give these options.
nb::typed<nb::dict, nb::str, Any> to_keywords(const ParseOptions& options);

/// Defines `name` as `work(Leading..., ParseOptions)`. `extra` describes the leading arguments.
template <class... Leading, class Scope, class Work, class... Extra>
void def_with_parse_options(Scope& scope, const char* name, Work work, const Extra&... extra) {
  scope.def(
      name,
      [work](Leading... leading, const std::optional<std::string>& encoding,
             const std::optional<std::string>& base_url, Dialect dialect, bool scripting,
             bool diagnostics, std::vector<std::string> custom_elements, std::size_t max_bytes,
             std::size_t max_extra_nodes) {
        return work(leading..., ParseOptions{dialect,
                                             scripting,
                                             diagnostics,
                                             to_label(encoding),
                                             base_url.value_or(""),
                                             std::move(custom_elements),
                                             {max_bytes, max_extra_nodes}});
      },
      extra..., nb::kw_only(), "encoding"_a = nb::none(), "base_url"_a = nb::none(),
      "dialect"_a = "standard", "scripting"_a = false, "diagnostics"_a = false,
      "custom_elements"_a = nb::tuple(), "max_bytes"_a = Limits().max_bytes,
      "max_extra_nodes"_a = Limits().max_extra_nodes);
}

}  // namespace hornbeam::python
