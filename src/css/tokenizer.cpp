#include "css/tokenizer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/ascii.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::css {
namespace {

// Classes of bytes. The first four continue a run and need no decoding.
constexpr std::uint8_t in_name = 1;
constexpr std::uint8_t in_double_quotes = 2;
constexpr std::uint8_t in_single_quotes = 4;
constexpr std::uint8_t in_url = 8;
constexpr std::uint8_t name_start = 16;
constexpr std::uint8_t whitespace_byte = 32;

constexpr bool is_newline(char c) noexcept { return c == '\n' || c == '\r' || c == '\f'; }

constexpr auto byte_classes = [] {
  std::array<std::uint8_t, 256> classes{};
  for (unsigned byte = 1; byte < classes.size(); ++byte) {
    const auto c = static_cast<char>(byte);
    const bool starts_name = ascii::is_alpha(c) || c == '_' || byte >= 0x80;
    const bool plain = c != '\\' && !is_newline(c);
    const bool quote_or_paren = c == '"' || c == '\'' || c == '(' || c == ')';
    if (starts_name) classes[byte] |= name_start;
    if (starts_name || ascii::is_digit(c) || c == '-') classes[byte] |= in_name;
    if (plain && c != '"') classes[byte] |= in_double_quotes;
    if (plain && c != '\'') classes[byte] |= in_single_quotes;
    if (plain && !quote_or_paren && byte > ' ' && byte != 0x7F) classes[byte] |= in_url;
    if (ascii::is_whitespace(c)) classes[byte] |= whitespace_byte;
  }
  return classes;
}();

constexpr bool has_class(char c, std::uint8_t byte_class) noexcept {
  return (byte_classes[static_cast<unsigned char>(c)] & byte_class) != 0;
}

double scale_by_power_of_ten(std::int64_t digits, std::int64_t exponent) noexcept {
  const auto mantissa = static_cast<double>(digits);
  if (exponent == 0 || digits == 0) return mantissa;
  double power = 1;
  for (auto n = std::min<std::int64_t>(std::abs(exponent), 400); n > 0; --n) power *= 10;
  return exponent < 0 ? mantissa / power
                      : std::min(mantissa * power, std::numeric_limits<double>::max());
}

}  // namespace

constexpr std::array<TokenType, 256> Tokenizer::type_by_first_byte = [] {
  std::array<TokenType, 256> types{};
  for (unsigned byte = 0; byte < types.size(); ++byte) {
    types[byte] = (byte_classes[byte] & name_start) != 0 ? TokenType::ident : TokenType::delim;
  }
  for (const unsigned char c : std::string_view("\"'#@<+-\\")) types[c] = TokenType::end;
  for (unsigned char digit = '0'; digit <= '9'; ++digit) types[digit] = TokenType::number;
  types['\0'] = TokenType::ident;
  types[':'] = TokenType::colon;
  types[';'] = TokenType::semicolon;
  types[','] = TokenType::comma;
  types['('] = TokenType::open_paren;
  types[')'] = TokenType::close_paren;
  types['['] = TokenType::open_square;
  types[']'] = TokenType::close_square;
  types['{'] = TokenType::open_curly;
  types['}'] = TokenType::close_curly;
  return types;
}();

void Tokenizer::reset(std::string_view source) {
  if (source.size() >= std::numeric_limits<std::uint32_t>::max()) {
    throw LimitError("CSS text is past the limit of 4 GiB");
  }
  at_ = begin_ = source.data();
  end_ = begin_ + source.size();
}

Token Tokenizer::next() {
  Token token;
  consume_token(at_, token);
  return token;
}

inline const char* Tokenizer::skip(const char* at, std::uint8_t byte_class) const noexcept {
  while (at != end_ && has_class(*at, byte_class)) ++at;
  return at;
}

// https://drafts.csswg.org/css-syntax/#check-if-two-code-points-are-a-valid-escape
inline bool Tokenizer::starts_escape(const char* at) const noexcept {
  return byte(at) == '\\' && (at + 1 == end_ || !is_newline(at[1]));
}

// https://drafts.csswg.org/css-syntax/#check-if-three-code-points-would-start-an-ident-sequence
[[gnu::always_inline]] inline bool Tokenizer::starts_ident(const char* at) const noexcept {
  if (byte(at) == '-' && byte(++at) == '-') return true;
  return has_class(byte(at), name_start) || byte(at) == '\0' || starts_escape(at);
}

// https://drafts.csswg.org/css-syntax/#check-if-three-code-points-would-start-a-number
inline bool Tokenizer::starts_number(const char* at) const noexcept {
  if (byte(at) == '+' || byte(at) == '-') ++at;
  if (byte(at) == '.') ++at;
  return ascii::is_digit(byte(at));
}

// https://drafts.csswg.org/css-syntax/#consume-comments
const char* Tokenizer::skip_whitespace_and_comments(const char* at, Token& token) const noexcept {
  while (true) {
    const char* start = at;
    at = skip(at, whitespace_byte);
    if (at != start) token.after_whitespace = true;
    if (byte(at) != '/' || byte(at + 1) != '*') return at;
    const std::string_view rest(at + 2, end_);
    const std::size_t close = rest.find("*/");
    at = close == std::string_view::npos ? end_ : rest.data() + close + 2;
  }
}

/// Consumes bytes of one class, with the escapes and NULs among them.
inline std::string_view Tokenizer::consume_run(std::uint8_t byte_class) {
  const char* start = at_;
  at_ = skip(at_, byte_class);
  if (byte(at_) == '\\' || byte(at_) == '\0') return consume_escaped_run(start, byte_class);
  return {start, at_};
}

const char* Tokenizer::consume_escaped_name(const char* at, Token& token) {
  at_ = at;
  token.value = consume_escaped_run(token.value.data(), in_name);
  return at_;
}

TokenType Tokenizer::consume_other(Token& token) {
  if (starts_number(at_)) {
    at_ = consume_numeric(at_, token);
    return token.type;
  }
  const auto follows = [&](std::string_view text) {
    return std::string_view(at_, end_).starts_with(text);
  };
  switch (*at_) {
    case '"':
    case '\'': return consume_string(token);
    case '#':
      if (!has_class(byte(at_ + 1), in_name) && !starts_ident(at_ + 1)) break;
      token.is_id = starts_ident(at_ + 1);
      at_ = consume_ident_sequence(at_ + 1, token);
      return TokenType::hash;
    case '@':
      if (!starts_ident(at_ + 1)) break;
      at_ = consume_ident_sequence(at_ + 1, token);
      return TokenType::at_keyword;
    case '<':
      if (!follows("<!--")) break;
      at_ += 4;
      return TokenType::cdo;
    default:
      if (byte(at_ + 1) == '-' && follows("-->")) {
        at_ += 3;
        return TokenType::cdc;
      }
      if (starts_ident(at_)) {
        TokenType type{};
        at_ = consume_ident_like(at_, token, type);
        return type;
      }
  }
  token.delim = *at_++;
  return TokenType::delim;
}

// https://drafts.csswg.org/css-syntax/#consume-number
[[gnu::always_inline]] inline const char* Tokenizer::consume_number(const char* at,
                                                                    Token& token) const noexcept {
  const bool negative = *at == '-';
  const bool has_sign = negative || *at == '+';
  if (has_sign) ++at;

  std::int64_t mantissa = 0;
  std::int64_t exponent = 0;
  const auto consume_digits = [&](int exponent_per_digit) {
    constexpr std::int64_t full = 100'000'000'000'000'000;
    for (; ascii::is_digit(byte(at)); ++at) {
      exponent += exponent_per_digit;
      if (mantissa < full) [[likely]] {
        mantissa = mantissa * 10 + (*at - '0');
      } else {
        ++exponent;
      }
    }
  };
  consume_digits(0);
  const char* const integer_end = at;
  if (byte(at) == '.' && ascii::is_digit(byte(at + 1))) {
    ++at;
    consume_digits(-1);
  }
  if (ascii::to_lower(byte(at)) == 'e') {
    const char sign = byte(at + 1);
    const char* digits = sign == '+' || sign == '-' ? at + 2 : at + 1;
    if (ascii::is_digit(byte(digits))) {
      std::int64_t written = 0;
      for (at = digits; ascii::is_digit(byte(at)); ++at) {
        written = std::min<std::int64_t>(written * 10 + ascii::digit_value(*at), 1LL << 40);
      }
      exponent += sign == '-' ? -written : written;
    }
  }
  token.has_sign = has_sign;
  token.is_integer = at == integer_end;
  const double magnitude = scale_by_power_of_ten(mantissa, exponent);
  token.number = negative ? -magnitude : magnitude;
  return at;
}

// https://drafts.csswg.org/css-syntax/#consume-numeric-token
const char* Tokenizer::consume_numeric(const char* at, Token& token) {
  at = consume_number(at, token);
  if (starts_ident(at)) {
    token.type = TokenType::dimension;
    return consume_ident_sequence(at, token);
  }
  const bool is_percentage = byte(at) == '%';
  token.type = is_percentage ? TokenType::percentage : TokenType::number;
  return is_percentage ? at + 1 : at;
}

// https://drafts.csswg.org/css-syntax/#consume-string-token
TokenType Tokenizer::consume_string(Token& token) {
  token.value = consume_run(*at_++ == '"' ? in_double_quotes : in_single_quotes);
  token.is_cut_short = at_ == end_;
  if (token.is_cut_short) return TokenType::string;
  if (is_newline(*at_)) return TokenType::bad_string;
  ++at_;
  return TokenType::string;
}

// https://drafts.csswg.org/css-syntax/#consume-url-token
TokenType Tokenizer::consume_url(Token& token) {
  const char* first = skip(at_, whitespace_byte);
  if (byte(first) == '"' || byte(first) == '\'') return TokenType::function;
  at_ = first;
  token.value = consume_run(in_url);
  at_ = skip(at_, whitespace_byte);
  token.is_cut_short = at_ == end_;
  if (token.is_cut_short) return TokenType::url;
  if (*at_ != ')') {
    consume_bad_url_remnants();
    return TokenType::bad_url;
  }
  ++at_;
  return TokenType::url;
}

// https://drafts.csswg.org/css-syntax/#consume-remnants-of-bad-url
void Tokenizer::consume_bad_url_remnants() noexcept {
  while (at_ != end_) {
    const char c = *at_++;
    if (c == ')') return;
    if (c == '\\' && at_ != end_) ++at_;
  }
}

std::string_view Tokenizer::consume_escaped_run(const char* start, std::uint8_t byte_class) {
  const bool in_string = (byte_class & (in_double_quotes | in_single_quotes)) != 0;
  constexpr std::size_t short_run = 16;
  std::size_t size = 0;
  while (true) {
    const std::size_t room = size + static_cast<std::size_t>(at_ - start) + short_run;
    if (room > decoded_.size()) decoded_.resize(2 * room);
    char* out = decoded_.data() + size;
    out = end_ - start >= std::ptrdiff_t{short_run} ? copy_padded<short_run>(start, at_, out)
                                                    : std::copy(start, at_, out);
    if (byte(at_) == '\0') {
      ++at_;
      out = utf8::write(out, utf8::replacement_code_point);
    } else if (in_string && byte(at_) == '\\' && is_newline(byte(at_ + 1))) {
      ++at_;
      consume_one_whitespace();
    } else if (starts_escape(at_)) {
      ++at_;
      out = consume_escaped_code_point(out);
    } else {
      return arena_->copy_text({decoded_.data(), out});
    }
    size = static_cast<std::size_t>(out - decoded_.data());
    start = at_;
    at_ = byte_class == in_name ? scan::skip_css_name(at_, end_) : skip(at_, byte_class);
  }
}

// https://drafts.csswg.org/css-syntax/#consume-escaped-code-point
inline char* Tokenizer::consume_escaped_code_point(char* out) noexcept {
  if (at_ == end_) return utf8::write(out, utf8::replacement_code_point);
  if (!ascii::is_hex_digit(*at_)) {
    if (*at_ != '\0') *out++ = *at_++;  // The run goes on with a NUL, or a character's other bytes.
    return out;
  }
  char32_t c = 0;
  for (int digits = 0; digits < 6 && ascii::is_hex_digit(byte(at_)); ++digits) {
    c = c * 16 + ascii::digit_value(*at_++);
  }
  consume_one_whitespace();
  const bool valid = c != 0 && !utf8::is_surrogate(c) && c <= 0x10FFFF;
  return utf8::write(out, valid ? c : utf8::replacement_code_point);
}

void Tokenizer::consume_one_whitespace() noexcept {
  if (at_ == end_ || !ascii::is_whitespace(*at_)) return;
  if (*at_++ == '\r' && at_ != end_ && *at_ == '\n') ++at_;
}

}  // namespace hornbeam::css
