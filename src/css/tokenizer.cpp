#include "css/tokenizer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/ascii.hpp"
#include "base/utf8.hpp"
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

// The tokens that are one byte whatever follows; `end` for every other byte.
constexpr auto punctuation_types = [] {
  std::array<TokenType, 256> types{};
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

double scale_by_power_of_ten(double mantissa, std::int64_t exponent) noexcept {
  if (exponent == 0 || mantissa == 0) return mantissa;
  double power = 1;
  for (auto n = std::min<std::int64_t>(std::abs(exponent), 400); n > 0; --n) power *= 10;
  return exponent < 0 ? mantissa / power
                      : std::min(mantissa * power, std::numeric_limits<double>::max());
}

}  // namespace

Tokenizer::Tokenizer(std::string_view source, Arena& arena)
    : begin_(source.data()), at_(begin_), end_(begin_ + source.size()), arena_(&arena) {
  if (source.size() >= std::numeric_limits<std::uint32_t>::max()) {
    throw LimitError("CSS text is past the limit of 4 GiB");
  }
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
inline bool Tokenizer::starts_ident(const char* at) const noexcept {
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
inline bool Tokenizer::consume_whitespace_and_comments() noexcept {
  bool saw_whitespace = false;
  while (true) {
    const char* start = at_;
    at_ = skip(at_, whitespace_byte);
    saw_whitespace |= at_ != start;
    if (byte(at_) != '/' || byte(at_ + 1) != '*') return saw_whitespace;
    const std::string_view rest(at_ + 2, end_);
    const std::size_t close = rest.find("*/");
    at_ = close == std::string_view::npos ? end_ : rest.data() + close + 2;
  }
}

/// Consumes bytes of one class, with the escapes and NULs among them.
inline std::string_view Tokenizer::consume_run(std::uint8_t byte_class) {
  const char* start = at_;
  at_ = skip(at_, byte_class);
  if (byte(at_) == '\\' || byte(at_) == '\0') return consume_escaped_run(start, byte_class);
  return {start, at_};
}

// https://drafts.csswg.org/css-syntax/#consume-name
inline std::string_view Tokenizer::consume_ident_sequence() { return consume_run(in_name); }

// https://drafts.csswg.org/css-syntax/#consume-ident-like-token
inline TokenType Tokenizer::consume_ident_like(Token& token) {
  token.value = consume_ident_sequence();
  if (byte(at_) != '(') return TokenType::ident;
  ++at_;
  if (!ascii::equals_ignoring_case(token.value, "url")) return TokenType::function;
  const char first = byte(skip(at_, whitespace_byte));
  return first == '"' || first == '\'' ? TokenType::function : consume_url(token);
}

// https://drafts.csswg.org/css-syntax/#consume-token
void Tokenizer::consume_token(Token& token) {
  token = {};
  token.after_whitespace = consume_whitespace_and_comments();
  token.begin = offset();
  if (at_ != end_) {
    token.type = punctuation_types[static_cast<unsigned char>(*at_)];
    if (token.type != TokenType::end) {
      ++at_;
    } else {
      token.type = has_class(*at_, name_start) ? consume_ident_like(token) : consume_other(token);
    }
  }
  token.end = offset();
}

TokenType Tokenizer::consume_other(Token& token) {
  const std::string_view rest(at_, end_);
  switch (*at_) {
    case '"':
    case '\'': return consume_string(token);
    case '#':
      if (!has_class(byte(at_ + 1), in_name) && !starts_ident(at_ + 1)) break;
      token.is_id = starts_ident(++at_);
      token.value = consume_ident_sequence();
      return TokenType::hash;
    case '@':
      if (!starts_ident(at_ + 1)) break;
      ++at_;
      token.value = consume_ident_sequence();
      return TokenType::at_keyword;
    case '<':
      if (!rest.starts_with("<!--")) break;
      at_ += 4;
      return TokenType::cdo;
    default:
      if (starts_number(at_)) return consume_numeric(token);
      if (rest.starts_with("-->")) {
        at_ += 3;
        return TokenType::cdc;
      }
      if (starts_ident(at_)) return consume_ident_like(token);
  }
  token.delim = *at_++;
  return TokenType::delim;
}

// https://drafts.csswg.org/css-syntax/#consume-numeric-token
TokenType Tokenizer::consume_numeric(Token& token) {
  consume_number(token);
  if (starts_ident(at_)) {
    token.value = consume_ident_sequence();
    return TokenType::dimension;
  }
  if (byte(at_) != '%') return TokenType::number;
  ++at_;
  return TokenType::percentage;
}

// https://drafts.csswg.org/css-syntax/#consume-number
void Tokenizer::consume_number(Token& token) noexcept {
  const bool negative = *at_ == '-';
  token.has_sign = negative || *at_ == '+';
  if (token.has_sign) ++at_;

  std::int64_t mantissa = 0;
  std::int64_t exponent = 0;
  const auto consume_digits = [&](int exponent_per_digit) {
    constexpr std::int64_t full = 100'000'000'000'000'000;
    for (; ascii::is_digit(byte(at_)); ++at_) {
      exponent += exponent_per_digit + static_cast<int>(mantissa >= full);
      if (mantissa < full) mantissa = mantissa * 10 + ascii::digit_value(*at_);
    }
  };
  consume_digits(0);
  token.is_integer = true;
  if (byte(at_) == '.' && ascii::is_digit(byte(at_ + 1))) {
    ++at_;
    consume_digits(-1);
    token.is_integer = false;
  }
  if (ascii::to_lower(byte(at_)) == 'e') {
    const char sign = byte(at_ + 1);
    const char* digits = sign == '+' || sign == '-' ? at_ + 2 : at_ + 1;
    if (ascii::is_digit(byte(digits))) {
      std::int64_t written = 0;
      for (at_ = digits; ascii::is_digit(byte(at_)); ++at_) {
        written = std::min<std::int64_t>(written * 10 + ascii::digit_value(*at_), 1LL << 40);
      }
      exponent += sign == '-' ? -written : written;
      token.is_integer = false;
    }
  }
  const double magnitude = scale_by_power_of_ten(static_cast<double>(mantissa), exponent);
  token.number = negative ? -magnitude : magnitude;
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
  at_ = skip(at_, whitespace_byte);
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
  decoded_.assign(start, at_);
  while (at_ != end_) {
    if (*at_ == '\0') {
      ++at_;
      decoded_ += utf8::replacement_character;
    } else if (in_string && *at_ == '\\' && is_newline(byte(at_ + 1))) {
      ++at_;
      consume_one_whitespace();
    } else if (starts_escape(at_)) {
      ++at_;
      consume_escaped_code_point();
    } else {
      break;
    }
    start = at_;
    at_ = skip(at_, byte_class);
    decoded_.append(start, static_cast<std::size_t>(at_ - start));
  }
  return arena_->copy_text(decoded_);
}

// https://drafts.csswg.org/css-syntax/#consume-escaped-code-point
void Tokenizer::consume_escaped_code_point() {
  if (at_ == end_) {
    decoded_ += utf8::replacement_character;
  } else if (ascii::is_hex_digit(*at_)) {
    char32_t c = 0;
    for (int digits = 0; digits < 6 && ascii::is_hex_digit(byte(at_)); ++digits) {
      c = c * 16 + ascii::digit_value(*at_++);
    }
    consume_one_whitespace();
    const bool valid = c != 0 && !utf8::is_surrogate(c) && c <= 0x10FFFF;
    utf8::append(decoded_, valid ? c : utf8::replacement_code_point);
  } else if (*at_ != '\0') {  // The run goes on with a NUL, or with a character's further bytes.
    decoded_ += *at_++;
  }
}

void Tokenizer::consume_one_whitespace() noexcept {
  if (at_ == end_ || !ascii::is_whitespace(*at_)) return;
  if (*at_++ == '\r' && at_ != end_ && *at_ == '\n') ++at_;
}

}  // namespace hornbeam::css
