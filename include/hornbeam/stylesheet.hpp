#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/diagnostic.hpp"
#include "hornbeam/style.hpp"

namespace hornbeam {

namespace style {
struct Sheet;
}

/// One of the selectors of a rule.
struct RuleSelector {
  std::string text;
  std::uint32_t specificity = 0;  ///< `(ids << 16) | (classes << 8) | types`, each at most 255.
};

/// Selectors and their declarations. A nested rule is a rule of its own, after its parent; so are
/// declarations that follow a nested rule, with the parent's selectors.
struct StyleRule {
  std::vector<RuleSelector> selectors;
  std::vector<Declaration> declarations;
  std::vector<std::string> conditions;  ///< Outermost first: "@media print", "@layer base".
  Position position{};
};

/// An at-rule that holds no style rules: `@font-face`, `@keyframes`, `@import`, `@page`...
struct AtRule {
  std::string name;  ///< In lower case, without the `@`.
  std::string prelude;
  std::optional<std::string> block;  ///< The text between its braces.
  Position position{};
};

/// A parsed stylesheet. It never changes, so copies share one representation, and any number of
/// documents and threads can use it at once. The lists below are made anew by each call.
class Stylesheet {
 public:
  Stylesheet();  ///< An empty one.

  [[nodiscard]] std::size_t rule_count() const noexcept;
  [[nodiscard]] std::vector<StyleRule> rules() const;
  [[nodiscard]] std::vector<AtRule> at_rules() const;

  /// What was skipped, and why. The codes are `invalid-selector`, `invalid-rule`,
  /// `unknown-at-rule`, `unknown-property`, `invalid-value` and `invalid-declaration`.
  [[nodiscard]] std::vector<Diagnostic> diagnostics() const;

  /// Both last as long as any copy of the sheet.
  [[nodiscard]] std::string_view url() const noexcept;
  [[nodiscard]] std::string_view text() const noexcept;

 private:
  friend struct style::Access;

  explicit Stylesheet(std::shared_ptr<const style::Sheet> sheet) noexcept;

  std::shared_ptr<const style::Sheet> sheet_;
};

/// Parses UTF-8 text, recovering from errors as a browser does. Throws only `LimitError`.
[[nodiscard]] Stylesheet parse_stylesheet(std::string_view css, const CssOptions& options = {});

/// Parses bytes in the encoding given by the first that applies of: a byte order mark, `encoding`
/// (as from an HTTP header), `@charset`, `fallback_encoding` (that of the referring page), UTF-8.
[[nodiscard]] Stylesheet parse_stylesheet_bytes(std::string_view bytes,
                                                const CssOptions& options = {},
                                                std::string_view encoding = {},
                                                std::string_view fallback_encoding = {});

/// Reads a file as `parse_stylesheet_bytes` does; its path is the default `url`. Throws
/// `FileError`.
[[nodiscard]] Stylesheet parse_stylesheet_file(const std::filesystem::path& path,
                                               CssOptions options = {});

/// The same, with the `.css` files that it imports from under its own folder. They need no loader.
[[nodiscard]] Stylesheet parse_stylesheet_file_with_imports(const std::filesystem::path& path,
                                                            CssOptions options = {});

}  // namespace hornbeam
