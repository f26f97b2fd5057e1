// What a Stylesheet is made of.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/line_index.hpp"
#include "css/arena.hpp"
#include "encoding/sniff.hpp"
#include "hornbeam/style.hpp"
#include "selector/syntax.hpp"
#include "style/declaration_parser.hpp"
#include "style/declared.hpp"

namespace hornbeam::style {

/// An at-rule that other rules lie in. The sheet itself is group 0.
struct Group {
  enum class Kind : std::uint8_t {
    always,  ///< The sheet, or `@supports` of something that is supported.
    never,   ///< Any other `@supports`, and what needs layout, such as `@container`.
    media,
    layer,
    import,  ///< It lies in groups for its conditions and its layer, and the imported sheet in it.
  };

  Kind kind = Kind::always;
  std::uint32_t parent = 0;
  std::string_view at_keyword{};
  std::string_view prelude{};  ///< The queries, the name of one layer, or the URL.
};

struct Rule {
  selector::List selectors;
  DeclarationBlock block{};
  std::uint32_t group = 0;
  std::uint32_t begin = 0;
  std::uint32_t block_begin = 0;  ///< Just past the `{`, or past the nested rule before.
  /// Just past the `}` if the rule is not nested and holds only declarations; otherwise 0.
  std::uint32_t plain_end = 0;
};

struct Import {
  std::string_view url;
  std::string_view media;
  bool has_layer_or_supports;
  std::uint32_t begin;
  std::uint32_t end;
};

struct OtherRule {
  std::string_view name;
  std::string_view prelude;
  std::optional<std::string_view> block;
  std::uint32_t begin;
};

/// https://drafts.css-houdini.org/css-properties-values-api/#at-property-rule
struct Registration {
  std::string_view name;
  std::optional<std::string_view> initial_value{};
  bool inherits = true;
  std::uint32_t group = 0;
};

struct Sheet {
  std::string url;

  std::string_view text;
  css::Arena arena;
  std::vector<Group> groups{1};
  std::vector<Rule, css::ArenaAllocator<Rule>> rules{css::ArenaAllocator<Rule>{&arena}};
  std::vector<Import> imports;
  /// By URL as written, the imports that were read together with a file.
  std::map<std::string_view, std::shared_ptr<const Sheet>> files_imported;
  std::vector<OtherRule> other_rules;
  std::vector<Registration> registrations;
  std::vector<Skipped> skipped;

  [[nodiscard]] Position position(std::uint32_t offset) const;
  /// "@media print" and the like for the groups around `rule`, outermost first.
  [[nodiscard]] std::vector<std::string> conditions(const Rule& rule) const;
  [[nodiscard]] std::string_view selector_text(const selector::Complex& selector) const noexcept {
    return text.substr(selector.begin, selector.end - selector.begin);
  }

 private:
  mutable std::once_flag lines_built_;
  mutable std::optional<LineIndex> lines_;
};

enum class TextLifetime : bool { needs_copy, outlives_sheet };

/// `text` is valid UTF-8.
std::shared_ptr<Sheet> parse_sheet(std::string_view text, const CssOptions& options,
                                   TextLifetime lifetime = TextLifetime::needs_copy);

std::shared_ptr<Sheet> parse_sheet_bytes(std::string_view bytes, const CssOptions& options,
                                         std::string_view label = {},
                                         std::string_view fallback_label = {});

/// What is meant to be UTF-8, as valid UTF-8 without a byte order mark.
encoding::Decoded decode_css_text(std::string_view text);

}  // namespace hornbeam::style
