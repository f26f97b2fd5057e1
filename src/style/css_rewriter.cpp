#include "style/css_rewriter.hpp"

#include <algorithm>

#include "css/serialize.hpp"
#include "css/urls.hpp"
#include "style/rule_set.hpp"

namespace hornbeam::style {

using css::TokenType;

std::string apply_edits(std::string_view text, std::vector<TextEdit> edits) {
  std::stable_sort(edits.begin(), edits.end(),
                   [](const TextEdit& a, const TextEdit& b) { return a.begin < b.begin; });
  std::string result;
  std::size_t copied = 0;
  for (const TextEdit& edit : edits) {
    result.append(text.substr(copied, edit.begin - copied)).append(edit.replacement);
    copied = edit.end;
  }
  return result.append(text.substr(copied));
}

void write_attribute_value(std::string& out, css::TokenStream tokens, std::string_view source) {
  const auto all = tokens.tokens();
  for (const css::Token& token : all) {
    if (&token != all.data() && token.begin != (&token)[-1].end) {
      out += token.after_whitespace ? " " : "/**/";
    }
    const std::string_view text = source.substr(token.begin, token.end - token.begin);
    const bool is_simple = text.find_first_of("'\\") == std::string_view::npos;
    if (token.type == TokenType::string && (is_simple || token.is_cut_short)) {
      css::serialize_string(out, token.value, '\'');
      continue;
    }
    out += text;
    if (!token.is_cut_short) continue;
    out += token.type == TokenType::close_curly    ? '}'
           : token.type == TokenType::close_square ? ']'
                                                   : ')';
  }
}

std::string embeddable_text(std::string_view css, std::string_view url) {
  const std::string padded = std::string(css) + std::string(dom::string_padding, '\0');
  css::Arena arena;
  std::vector<css::FoundUrl> urls;
  css::find_urls({padded.data(), css.size()}, arena, urls);
  std::vector<TextEdit> edits;
  for (const css::FoundUrl& old : urls) {
    const std::string moved = resolve_import(old.url, url);
    if (moved == old.url || old.url.starts_with('#')) continue;
    const auto begin = static_cast<std::uint32_t>(old.written.data() - padded.data());
    edits.push_back({begin, begin + static_cast<std::uint32_t>(old.written.size()), {}});
    css::write_url(edits.back().replacement, moved, old.quote);
  }
  const std::string text = apply_edits(css, std::move(edits));
  std::string escaped;
  for (const char c : text) {
    if (c == '/' && escaped.ends_with('<')) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

}  // namespace hornbeam::style
