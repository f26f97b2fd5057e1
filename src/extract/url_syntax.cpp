#include "extract/url_syntax.hpp"

#include <algorithm>
#include <cstdint>

#include "base/ascii.hpp"
#include "css/serialize.hpp"
#include "css/tokenizer.hpp"
#include "dom/url.hpp"
#include "hornbeam/error.hpp"
#include "scan/kernels.hpp"

namespace hornbeam::extract {
namespace {

constexpr scan::ByteSet url_separators = {' ', '\t', '\n', '\f', '\r'};

// https://html.spec.whatwg.org/multipage/images.html#parse-a-srcset-attribute
void find_srcset_urls(std::string_view text, std::vector<FoundUrl>& found) {
  while (true) {
    while (!text.empty() && (ascii::is_whitespace(text.front()) || text.front() == ',')) {
      text.remove_prefix(1);
    }
    if (text.empty()) return;
    std::string_view url(text.begin(),
                         scan::best_kernels().find(text.begin(), text.end(), url_separators));
    text.remove_prefix(url.size());
    const bool has_descriptors = !url.ends_with(',');
    while (url.ends_with(',')) url.remove_suffix(1);
    found.emplace_back() = {url, url};
    for (bool in_parens = false; has_descriptors && !text.empty(); text.remove_prefix(1)) {
      if (text.front() == ',' && !in_parens) break;
      in_parens = text.front() == '(' || (in_parens && text.front() != ')');
    }
  }
}

// https://html.spec.whatwg.org/multipage/semantics.html#shared-declarative-refresh-steps
void find_refresh_url(std::string_view text, std::vector<FoundUrl>& found) {
  text = ascii::trim(text);
  const std::size_t time_end = text.find_first_not_of("0123456789.");
  if (time_end == 0 || time_end == std::string_view::npos) return;
  std::string_view url = ascii::trim_start(text.substr(time_end));
  if (url.starts_with(';') || url.starts_with(',')) url = ascii::trim_start(url.substr(1));
  if (url.size() == text.size() - time_end) return;

  if (ascii::starts_with_ignoring_case(url, "url")) {
    const std::string_view rest = ascii::trim_start(url.substr(3));
    if (rest.starts_with('=')) url = ascii::trim_start(rest.substr(1));
  }
  char quote = '\0';
  if (url.starts_with('"') || url.starts_with('\'')) {
    quote = url.front();
    url = ascii::trim(url.substr(1, url.find(quote, 1) - 1));
  }
  if (!url.empty()) found.emplace_back() = {url, url, quote};
}

/// Skips to the bytes that can start a URL or hide one, and tokenizes only from there.
class CssUrlFinder {
 public:
  CssUrlFinder(std::string_view text, css::Arena& arena, std::vector<FoundUrl>& found) noexcept
      : begin_(text.data()), end_(begin_ + text.size()), arena_(arena), found_(found) {}

  [[gnu::noinline]] void run() {
    static constexpr scan::ByteSet stops = {'(', '"', '\'', '/', '\\', '@'};
    const auto find = scan::best_kernels().find;
    for (const char* at = find(begin_, end_, stops); at != end_; at = find(at, end_, stops)) {
      at = std::min(consume(at), end_);
    }
  }

 private:
  using Type = css::TokenType;

  const char* consume(const char* at) {
    switch (*at) {
      case '\\': return at + 2;
      case '/': return at[1] == '*' ? skip_comment(at) : at + 1;
      case '@': return consume_at_rule(at);
      case '(':
        if (follows_name(at, "url")) return consume_url(at - 3);
        if (follows_name(at, "image-set") || follows_name(at, "-webkit-image-set")) {
          return consume_image_set(at);
        }
        return at + 1;
      default: return at + tokenizer(at).next().end;
    }
  }

  [[nodiscard]] bool follows_name(const char* at, std::string_view name) const noexcept {
    if (ascii::to_lower(at[at == begin_ ? 0 : -1]) != name.back()) return false;
    const char* start = at;
    while (start != begin_ && (ascii::is_alphanumeric(start[-1]) || start[-1] == '-' ||
                               start[-1] == '_' || start[-1] == '#' || (start[-1] & 0x80) != 0)) {
      --start;
    }
    return ascii::equals_ignoring_case({start, at}, name);
  }

  [[nodiscard]] const char* skip_comment(const char* at) const noexcept {
    const std::size_t close = std::string_view(at, end_).find("*/", 2);
    return close == std::string_view::npos ? end_ : at + close + 2;
  }

  const char* consume_at_rule(const char* at) {
    css::Tokenizer tokens = tokenizer(at);
    const css::Token rule = tokens.next();
    if (ascii::equals_ignoring_case(rule.value, "import")) {
      const css::Token first = tokens.next();
      if (first.type == Type::string) return add(at, first);
    } else if (ascii::equals_ignoring_case(rule.value, "namespace")) {
      // Its URL is a name, and is never fetched.
      css::Token token = tokens.next();
      while (token.type != Type::semicolon && token.type != Type::end) token = tokens.next();
      return at + token.end;
    }
    return at + rule.end;
  }

  const char* consume_url(const char* at) {
    css::Tokenizer tokens = tokenizer(at);
    css::Token token = tokens.next();
    if (token.type == Type::function) token = tokens.next();
    return token.type == Type::url || token.type == Type::string ? add(at, token) : at + token.end;
  }

  const char* consume_image_set(const char* at) {
    css::Tokenizer tokens = tokenizer(at);
    css::Token previous = tokens.next();
    for (int depth = 1; depth > 0 && previous.type != Type::end;) {
      const css::Token token = tokens.next();
      const bool takes_string = depth == 1 || previous.is_function("url");
      if (token.type == Type::url || (token.type == Type::string && takes_string)) add(at, token);
      depth += static_cast<int>(token.opens_block()) - static_cast<int>(token.closes_block());
      previous = token;
    }
    return at + previous.end;
  }

  /// Adds a URL or string token that was read from `start`, and returns its end.
  const char* add(const char* start, const css::Token& token) {
    std::string_view written(start + token.begin, start + token.end);
    const char quote = token.type == Type::string ? written.front() : '\0';
    if (token.type == Type::url) {
      written.remove_prefix(written.find('(') + 1);
      written.remove_suffix(token.is_cut_short ? 0 : 1);
      if (written.find('\\') == std::string_view::npos) written = ascii::trim(written);
    }
    const std::string_view url = ascii::trim(token.value);
    if (!url.empty()) found_.emplace_back() = {written, url, quote};
    return start + token.end;
  }

  css::Tokenizer tokenizer(const char* at) { return {{at, end_}, arena_}; }

  const char* begin_;
  const char* end_;
  css::Arena& arena_;
  std::vector<FoundUrl>& found_;
};

/// Whether `url` has none of the bytes that end a URL in some syntax. It may be a long `data:` one,
/// so the loop has no exit, which lets the compiler test many bytes at once.
bool is_plain_url(std::string_view url) noexcept {
  std::uint8_t found = 0;
  for (const std::uint8_t c : url) {
    const auto from_apostrophe = static_cast<std::uint8_t>(c - '\'');  // `(` and `)` follow it.
    found |=
        (c <= ' ') + (from_apostrophe < 3) + (c == '"') + (c == '<') + (c == '\\') + (c == 0x7F);
  }
  return found == 0;
}

void write_css_url(std::string& out, std::string_view url, char quote) {
  if (!is_plain_url(url)) return css::serialize_string(out, url, quote != '\0' ? quote : '\'');
  const std::string_view quotes(&quote, quote != '\0' ? 1 : 0);
  out.append(quotes).append(url).append(quotes);
}

/// Appends `url`, percent-encoding each byte for which `is_delimiter(byte, index)` holds.
template <class Predicate>
void write_delimited_url(std::string& out, std::string_view url, Predicate is_delimiter) {
  std::size_t written = 0;
  for (std::size_t i = 0; i < url.size(); ++i) {
    if (!is_delimiter(url[i], i)) continue;
    dom::percent_encode_byte(out.append(url, written, i - written), url[i]);
    written = i + 1;
  }
  out.append(url, written);
}

}  // namespace

void find_urls(std::string_view text, UrlSyntax syntax, css::Arena& arena,
               std::vector<FoundUrl>& found) {
  switch (syntax) {
    case UrlSyntax::attribute: found.emplace_back(text, ascii::trim(text)); break;
    case UrlSyntax::srcset: find_srcset_urls(text, found); break;
    case UrlSyntax::refresh: find_refresh_url(text, found); break;
    case UrlSyntax::css: CssUrlFinder(text, arena, found).run(); break;
    case UrlSyntax::list:
      for (auto url = ascii::take_word(text); !url.empty(); url = ascii::take_word(text)) {
        found.emplace_back() = {url, url};
      }
  }
}

void write_url(std::string& out, std::string_view url, const FoundUrl& old, UrlSyntax syntax) {
  switch (syntax) {
    case UrlSyntax::attribute: out += url; break;
    case UrlSyntax::css: write_css_url(out, url, old.quote); break;
    case UrlSyntax::refresh:
      write_delimited_url(out, url, [&](char c, std::size_t index) {
        return c == old.quote || (index == 0 && (c == '"' || c == '\''));
      });
      break;
    case UrlSyntax::srcset:
    case UrlSyntax::list:
      if (url.empty()) throw EditError("a URL in a list cannot be empty");
      if (is_plain_url(url) && !url.starts_with(',') && !url.ends_with(',')) {
        out += url;
        break;
      }
      write_delimited_url(out, url, [&](char c, std::size_t index) {
        return ascii::is_whitespace(c) || (c == ',' && (index == 0 || index == url.size() - 1));
      });
  }
}

}  // namespace hornbeam::extract
