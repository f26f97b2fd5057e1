#include "style/css_rewriter.hpp"

#include <algorithm>

#include "css/serialize.hpp"
#include "css/tokenizer.hpp"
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
  css::Arena arena;
  css::Tokenizer tokenizer(css, arena);
  std::vector<TextEdit> edits;
  bool url_follows = false;
  for (css::Token token; (token = tokenizer.next()).type != TokenType::end;) {
    const bool is_bare = token.type == TokenType::url;
    if ((is_bare || (url_follows && token.type == TokenType::string)) &&
        !token.value.starts_with('#')) {
      const std::string moved = resolve_import(token.value, url);
      std::string text = is_bare ? "url(" : "";
      css::serialize_string(text, moved);
      if (moved != token.value)
        edits.push_back({token.begin, token.end, is_bare ? text + ')' : text});
    }
    url_follows = token.is_function("url") || (token.type == TokenType::at_keyword &&
                                               ascii::equals_ignoring_case(token.value, "import"));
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
