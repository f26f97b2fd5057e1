#include "hornbeam/stylesheet.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "encoding/labels.hpp"
#include "encoding/sniff.hpp"

#include "hornbeam/file.hpp"
#include "style/access.hpp"
#include "style/sheet.hpp"

namespace hornbeam {
namespace style {
namespace {

std::optional<std::string_view> encoding_of_charset_rule(std::string_view bytes) {
  constexpr std::string_view opening = "@charset \"";
  if (!bytes.starts_with(opening)) return std::nullopt;
  const std::string_view rest = bytes.substr(0, encoding::prescan_length).substr(opening.size());
  const std::string_view label = rest.substr(0, rest.find('"'));
  if (!rest.substr(label.size()).starts_with("\";")) return std::nullopt;
  const auto name = find_encoding(label);
  return name && encoding::is_utf16(*name) ? encoding::utf_8 : name;
}

// https://drafts.csswg.org/css-syntax/#input-byte-stream
Encoding sheet_encoding(std::string_view bytes, std::string_view label, std::string_view fallback) {
  for (const std::string_view name : {encoding::utf_8, encoding::utf_16le, encoding::utf_16be}) {
    if (bytes.starts_with(encoding::byte_order_mark(name))) {
      return {name, EncodingSource::byte_order_mark};
    }
  }
  auto name = find_encoding(label);
  if (!name) name = encoding_of_charset_rule(bytes);
  if (!name) name = find_encoding(fallback);
  return {name.value_or(encoding::utf_8), EncodingSource::caller};
}

}  // namespace

encoding::Decoded decode_css_text(std::string_view text) {
  const bool has_mark = text.starts_with(utf8::byte_order_mark);
  return encoding::decode(
      text, {encoding::utf_8, has_mark ? EncodingSource::byte_order_mark : EncodingSource::caller});
}

Position Sheet::position(std::uint32_t offset) const {
  std::call_once(lines_built_, [&] { lines_.emplace(text); });
  return lines_->position(offset);
}

std::vector<std::string> Sheet::conditions(const Rule& rule) const {
  std::vector<std::string> list;
  for (std::uint32_t at = rule.group; at != 0; at = groups[at].parent) {
    std::string& condition = list.emplace_back('@' + ascii::to_lower(groups[at].at_keyword));
    if (!groups[at].prelude.empty()) condition.append(" ").append(groups[at].prelude);
  }
  std::reverse(list.begin(), list.end());
  return list;
}

std::shared_ptr<Sheet> parse_sheet_bytes(std::string_view bytes, const CssOptions& options,
                                         std::string_view label, std::string_view fallback_label) {
  return parse_sheet(encoding::decode(bytes, sheet_encoding(bytes, label, fallback_label)).text(),
                     options);
}

}  // namespace style

Stylesheet::Stylesheet() : sheet_(std::make_shared<style::Sheet>()) {}
Stylesheet::Stylesheet(std::shared_ptr<const style::Sheet> sheet) noexcept
    : sheet_(std::move(sheet)) {}

std::size_t Stylesheet::rule_count() const noexcept { return sheet_->rules.size(); }
std::string_view Stylesheet::url() const noexcept { return sheet_->url; }
std::string_view Stylesheet::text() const noexcept { return sheet_->text; }

std::vector<StyleRule> Stylesheet::rules() const {
  std::vector<StyleRule> list;

  for (const style::Rule& rule : sheet_->rules) {
    StyleRule& out = list.emplace_back();
    for (const selector::Complex& selector : rule.selectors) {
      out.selectors.push_back(
          {std::string(sheet_->selector_text(selector)), selector.specificity.packed()});
    }
    for (const style::Declared& declared : rule.block.declarations) {
      append_declarations(out.declarations, declared, sheet_->position(declared.offset));
    }
    out.conditions = sheet_->conditions(rule);
    out.position = sheet_->position(rule.begin);
  }
  return list;
}

std::vector<AtRule> Stylesheet::at_rules() const {
  std::vector<AtRule> list;

  for (const style::OtherRule& rule : sheet_->other_rules) {
    list.push_back({ascii::to_lower(rule.name), std::string(rule.prelude),
                    std::optional<std::string>(rule.block), sheet_->position(rule.begin)});
  }
  return list;
}

std::vector<Diagnostic> Stylesheet::diagnostics() const {
  return style::to_diagnostics(sheet_->skipped, sheet_->text);
}

Stylesheet parse_stylesheet(std::string_view css, const CssOptions& options) {
  return style::Access::stylesheet(style::parse_sheet(style::decode_css_text(css).text(), options));
}

Stylesheet parse_stylesheet_bytes(std::string_view bytes, const CssOptions& options,
                                  std::string_view encoding, std::string_view fallback_encoding) {
  return style::Access::stylesheet(
      style::parse_sheet_bytes(bytes, options, encoding, fallback_encoding));
}

Stylesheet parse_stylesheet_file(const std::filesystem::path& path, CssOptions options) {
  if (options.url.empty()) options.url = path.generic_string();
  return parse_stylesheet_bytes(read_file(path), options);
}

}  // namespace hornbeam
