#include "encoding/prescan.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "encoding/labels.hpp"
#include "hornbeam/encoding.hpp"

namespace hornbeam::encoding {
namespace {

/// Removes from `text` all before the first byte that `stops`, and returns it.
template <class Predicate>
std::string_view take_until(std::string_view& text, Predicate stops) noexcept {
  const std::string_view taken(text.begin(), std::find_if(text.begin(), text.end(), stops));
  text.remove_prefix(taken.size());
  return taken;
}

/// Removes all up to and including `end`, or everything if there is none.
void skip_past(std::string_view& text, std::string_view end) noexcept {
  const std::size_t at = text.find(end);
  text.remove_prefix(at == std::string_view::npos ? text.size() : at + end.size());
}

constexpr bool is_quote(char c) noexcept { return c == '"' || c == '\''; }
constexpr bool ends_unquoted(char c) noexcept { return ascii::is_whitespace(c) || c == '>'; }

/// What lies between the quote that `text` starts with and its match.
std::optional<std::string_view> quoted_label(std::string_view text) noexcept {
  const std::size_t end = text.find(text.front(), 1);
  if (end == std::string_view::npos) return std::nullopt;
  return text.substr(1, end - 1);
}

/// A declaration that was read as ASCII cannot be true of UTF-16.
std::optional<std::string_view> find_declarable_encoding(std::string_view label) {
  const auto name = find_encoding(label);
  if (name && is_utf16(*name)) return utf_8;
  return name == x_user_defined ? windows_1252 : name;
}

std::optional<std::string_view> encoding_of_pragma(std::string_view http_equiv,
                                                   std::string_view content) {
  if (!ascii::equals_ignoring_case(http_equiv, "content-type")) return std::nullopt;
  return find_declarable_encoding(extract_label_from_meta(content).value_or(""));
}

struct SniffedAttribute {
  std::string_view name, value;
};

// https://html.spec.whatwg.org/multipage/parsing.html#concept-get-attributes-when-sniffing
std::optional<SniffedAttribute> get_an_attribute(std::string_view& bytes) noexcept {
  take_until(bytes, [](char c) { return !ascii::is_whitespace(c) && c != '/'; });
  if (bytes.empty() || bytes.front() == '>') return std::nullopt;
  const char* const start = bytes.data();
  bytes.remove_prefix(1);  // Even `=` may start a name.
  take_until(bytes, [](char c) { return ends_unquoted(c) || c == '/' || c == '='; });
  SniffedAttribute attribute{{start, bytes.data()}, ""};
  bytes = ascii::trim_start(bytes);
  if (!bytes.starts_with('=')) return attribute;
  bytes = ascii::trim_start(bytes.substr(1));
  if (bytes.empty() || !is_quote(bytes.front())) {
    attribute.value = take_until(bytes, ends_unquoted);
  } else {
    const auto value = quoted_label(bytes);
    attribute.value = value.value_or("");
    bytes.remove_prefix(value ? value->size() + 2 : bytes.size());
  }
  return attribute;
}

std::optional<std::string_view> prescan_meta_attributes(std::string_view& bytes) {
  std::optional<std::string_view> charset;
  std::optional<std::string_view> http_equiv;
  std::optional<std::string_view> content;
  while (const auto attribute = get_an_attribute(bytes)) {
    const auto keep_first = [&](std::string_view name, std::optional<std::string_view>& value) {
      if (!value && ascii::equals_ignoring_case(attribute->name, name)) value = attribute->value;
    };
    keep_first("charset", charset);
    keep_first("http-equiv", http_equiv);
    keep_first("content", content);
  }
  if (bytes.empty()) return std::nullopt;  // The tag is cut short, and so may its label be.
  if (charset) return find_declarable_encoding(*charset);
  return encoding_of_pragma(http_equiv.value_or(""), content.value_or(""));
}

}  // namespace

// https://html.spec.whatwg.org/multipage/urls-and-fetching.html#algorithm-for-extracting-a-character-encoding-from-a-meta-element
std::optional<std::string_view> extract_label_from_meta(std::string_view content) noexcept {
  constexpr std::string_view charset = "charset";
  do {
    while (!ascii::starts_with_ignoring_case(content, charset)) {
      if (content.empty()) return std::nullopt;
      content.remove_prefix(1);
    }
    content = ascii::trim_start(content.substr(charset.size()));
  } while (!content.starts_with('='));
  content = ascii::trim_start(content.substr(1));
  if (content.empty()) return std::nullopt;
  if (is_quote(content.front())) return quoted_label(content);
  return take_until(content, [](char c) { return ascii::is_whitespace(c) || c == ';'; });
}

std::optional<std::string_view> encoding_of_meta(std::string_view charset,
                                                 std::string_view http_equiv,
                                                 std::string_view content) {
  const auto name = charset.empty() ? std::nullopt : find_declarable_encoding(charset);
  return name ? name : encoding_of_pragma(http_equiv, content);
}

// https://html.spec.whatwg.org/multipage/parsing.html#prescan-a-byte-stream-to-determine-its-encoding
std::optional<std::string_view> prescan_for_meta(std::string_view bytes) {
  for (skip_past(bytes, "<"); bytes.size() > 1; skip_past(bytes, "<")) {
    if (bytes.starts_with("!--")) {
      skip_past(bytes, "-->");
    } else if (ascii::starts_with_ignoring_case(bytes, "meta") && bytes.size() > 4 &&
               (ascii::is_whitespace(bytes[4]) || bytes[4] == '/')) {
      bytes.remove_prefix(4);
      if (const auto name = prescan_meta_attributes(bytes)) return name;
    } else if (ascii::is_alpha(bytes[bytes.front() == '/' ? 1 : 0])) {
      take_until(bytes, ends_unquoted);
      while (get_an_attribute(bytes)) {
      }
    } else if (bytes.front() == '!' || bytes.front() == '/' || bytes.front() == '?') {
      skip_past(bytes, ">");
    }
  }
  return std::nullopt;
}

// https://html.spec.whatwg.org/multipage/parsing.html#concept-get-xml-encoding-when-sniffing
std::optional<std::string_view> extract_label_from_xml_declaration(
    std::string_view bytes) noexcept {
  const auto is_visible = [](char c) { return static_cast<unsigned char>(c) > ' '; };
  if (!bytes.starts_with("<?xml")) return std::nullopt;
  const std::size_t end = bytes.find('>');
  if (end == std::string_view::npos) return std::nullopt;
  bytes = bytes.substr(0, end);
  skip_past(bytes, "encoding");
  take_until(bytes, is_visible);
  if (!bytes.starts_with('=')) return std::nullopt;
  bytes.remove_prefix(1);
  take_until(bytes, is_visible);
  if (bytes.empty() || !is_quote(bytes.front())) return std::nullopt;
  const auto label = quoted_label(bytes);
  return label && std::all_of(label->begin(), label->end(), is_visible) ? label : std::nullopt;
}

std::optional<std::string_view> encoding_of_xml_declaration(std::string_view bytes) {
  const auto label = extract_label_from_xml_declaration(bytes);
  return label ? find_declarable_encoding(*label) : std::nullopt;
}

}  // namespace hornbeam::encoding
