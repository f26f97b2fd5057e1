#include "css/urls.hpp"

#include <algorithm>
#include <cstdint>

#include "base/ascii.hpp"
#include "css/serialize.hpp"
#include "css/tokenizer.hpp"
#include "scan/kernels.hpp"

namespace hornbeam::css {
namespace {

/// Skips to the bytes that can start a URL or hide one, and tokenizes only from there.
class UrlFinder {
 public:
  UrlFinder(std::string_view text, Arena& arena, std::vector<FoundUrl>& found) noexcept
      : begin_(text.data()), end_(begin_ + text.size()), arena_(arena), found_(found) {}

  [[gnu::noinline]] void run() {
    static constexpr scan::ByteSet stops = {'(', '"', '\'', '/', '\\', '@'};
    const auto find = scan::best_kernels().find;
    for (const char* at = find(begin_, end_, stops); at != end_; at = find(at, end_, stops)) {
      at = std::min(consume(at), end_);
    }
  }

 private:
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
    Tokenizer tokens = tokenizer(at);
    const Token rule = tokens.next();
    if (ascii::equals_ignoring_case(rule.value, "import")) {
      const Token first = tokens.next();
      if (first.type == TokenType::string) return add(at, first);
    } else if (ascii::equals_ignoring_case(rule.value, "namespace")) {
      // Its URL is a name, and is never fetched.
      Token token = tokens.next();
      while (token.type != TokenType::semicolon && token.type != TokenType::end)
        token = tokens.next();
      return at + token.end;
    }
    return at + rule.end;
  }

  const char* consume_url(const char* at) {
    Tokenizer tokens = tokenizer(at);
    Token token = tokens.next();
    if (token.type == TokenType::function) token = tokens.next();
    return token.type == TokenType::url || token.type == TokenType::string ? add(at, token)
                                                                           : at + token.end;
  }

  const char* consume_image_set(const char* at) {
    Tokenizer tokens = tokenizer(at);
    Token previous = tokens.next();
    for (int depth = 1; depth > 0 && previous.type != TokenType::end;) {
      const Token token = tokens.next();
      const bool takes_string = depth == 1 || previous.is_function("url");
      if (token.type == TokenType::url || (token.type == TokenType::string && takes_string))
        add(at, token);
      depth += static_cast<int>(token.opens_block()) - static_cast<int>(token.closes_block());
      previous = token;
    }
    return at + previous.end;
  }

  /// Adds a URL or string token that was read from `start`, and returns its end.
  const char* add(const char* start, const Token& token) {
    std::string_view written(start + token.begin, start + token.end);
    const char quote = token.type == TokenType::string ? written.front() : '\0';
    if (token.type == TokenType::url) {
      written.remove_prefix(written.find('(') + 1);
      written.remove_suffix(token.is_cut_short ? 0 : 1);
      if (written.find('\\') == std::string_view::npos) written = ascii::trim(written);
    }
    const std::string_view url = ascii::trim(token.value);
    if (!url.empty()) found_.emplace_back() = {written, url, quote};
    return start + token.end;
  }

  Tokenizer tokenizer(const char* at) { return {{at, end_}, arena_}; }

  const char* begin_;
  const char* end_;
  Arena& arena_;
  std::vector<FoundUrl>& found_;
};

}  // namespace

void find_urls(std::string_view text, Arena& arena, std::vector<FoundUrl>& found) {
  UrlFinder(text, arena, found).run();
}

// It may be a long `data:` URL. With no exit from the loop, the compiler tests many bytes at once.
bool is_plain_url(std::string_view url) noexcept {
  std::uint8_t found = 0;
  for (const std::uint8_t c : url) {
    const auto from_apostrophe = static_cast<std::uint8_t>(c - '\'');  // `(` and `)` follow it.
    found |=
        (c <= ' ') + (from_apostrophe < 3) + (c == '"') + (c == '<') + (c == '\\') + (c == 0x7F);
  }
  return found == 0;
}

void write_url(std::string& out, std::string_view url, char quote) {
  if (!is_plain_url(url)) return serialize_string(out, url, quote != '\0' ? quote : '\'');
  const std::string_view quotes(&quote, quote != '\0' ? 1 : 0);
  out.append(quotes).append(url).append(quotes);
}

}  // namespace hornbeam::css
