#include "crawl/http.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "base/ascii.hpp"
#include "base/mime_type.hpp"
#include "base/utf8.hpp"
#include "crawl/stream.hpp"
#include "encoding/prescan.hpp"

namespace hornbeam::crawl {
namespace {

/// Removes the first line from `bytes` and returns it without its LF or CRLF.
std::optional<std::string_view> take_line(std::string_view& bytes) noexcept {
  const std::size_t end = bytes.find('\n');
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view line = bytes.substr(0, end);
  bytes.remove_prefix(end + 1);
  return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
}

std::string_view past_leading_space(std::string_view body) noexcept {
  if (body.starts_with(utf8::byte_order_mark)) body.remove_prefix(utf8::byte_order_mark.size());
  return ascii::trim_start(body);
}

/// Removes the line that opens a chunk from `bytes`, and returns the chunk's size.
std::optional<std::size_t> take_chunk_size(std::string_view& bytes) noexcept {
  const std::string_view line = take_line(bytes).value_or("");
  const std::string_view digits = ascii::trim(line.substr(0, line.find(';')));
  std::size_t size = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), size, 16);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return size;
}

// Crawlers that drive a browser store the decoded body under the original headers. So here and in
// `undo_compression`, a body that does not even start in its coding is left as it is.
void undo_chunking(Page& page) {
  std::string_view rest = page.body;
  std::optional<std::size_t> size = take_chunk_size(rest);
  if (!size) return;
  char* end = page.body.data();
  while (size.value_or(0) != 0) {
    const std::string_view chunk = rest.substr(0, *size);
    std::memmove(end, chunk.data(), chunk.size());
    end += chunk.size();
    rest.remove_prefix(chunk.size());
    size = take_line(rest) == "" ? take_chunk_size(rest) : std::nullopt;
  }
  if (!size && !page.truncated) throw Fault(page, "the chunked body is damaged or cut short");
  page.body.resize(static_cast<std::size_t>(end - page.body.data()));
}

Compression compression_of(std::string_view coding, std::string_view body) noexcept {
  using enum Compression;
  if (coding == "gzip" || coding == "x-gzip" || coding == "zstd") return detect_compression(body);
  if (coding == "br") return brotli;
  if (coding != "deflate" || body.size() < 2) return none;
  // It should have zlib's wrapper (RFC 1950), but some servers leave that out.
  const auto wrapper = static_cast<std::uint8_t>(body[0]) << 8 | static_cast<std::uint8_t>(body[1]);
  return (wrapper & 0x8F00) == 0x0800 && wrapper % 31 == 0 ? zlib : deflate;
}

void undo_compression(Page& page, Compression compression, std::size_t max_bytes) {
  std::string_view rest = page.body;
  const auto read = [&](char* buffer, std::size_t capacity) {
    const std::size_t count = rest.copy(buffer, capacity);
    rest.remove_prefix(count);
    return count;
  };
  Stream stream(read, compression);
  const std::size_t expected = std::min({5 * rest.size(), max_bytes, std::size_t{1} << 22});
  std::string body = stream.content().read_rest(expected, max_bytes);
  const std::optional<Damage>& damage = stream.damage();
  if (damage && past_leading_space(page.body).starts_with('<')) return;
  // A browser ignores what follows the end.
  if (damage && damage->kind != Damage::Kind::trailing_bytes &&
      !(page.truncated && damage->kind == Damage::Kind::truncated)) {
    throw Fault(page, std::string(damage->description()) + " in the HTTP body");
  }
  page.body = std::move(body);
}

/// The codings that all headers of this name list, in the order they were applied.
void append_codings(const Page& page, std::string_view name, std::vector<std::string>& codings) {
  for (const Header& header : page.headers) {
    if (!ascii::equals_ignoring_case(header.name, name)) continue;
    std::string list = ascii::to_lower(header.value);
    std::ranges::replace(list, ',', ' ');
    for (std::string_view rest = list; !rest.empty();) codings.emplace_back(ascii::take_word(rest));
  }
}

}  // namespace

std::optional<Head> parse_head(std::string_view bytes) {
  const std::size_t available = bytes.size();
  Head head;
  head.first_line = take_line(bytes).value_or("");
  while (const auto line = take_line(bytes)) {
    if (line->empty()) {
      head.size = available - bytes.size();
      return head;
    }
    if (ascii::is_whitespace(line->front()) && !head.headers.empty()) {
      head.headers.back().value.append(" ").append(ascii::trim(*line));  // A folded line.
    } else if (const std::size_t colon = line->find(':'); colon != std::string_view::npos) {
      head.headers.push_back({std::string(ascii::trim(line->substr(0, colon))),
                              std::string(ascii::trim(line->substr(colon + 1)))});
    }
  }
  return std::nullopt;
}

std::optional<std::string_view> find_header(const std::vector<Header>& headers,
                                            std::string_view name) noexcept {
  for (const Header& header : headers) {
    if (ascii::equals_ignoring_case(header.name, name)) return header.value;
  }
  return std::nullopt;
}

int status_code(std::string_view line) noexcept {
  if (!ascii::take_word(line).starts_with("HTTP/")) return 0;
  const std::string_view digits = ascii::take_word(line);
  int code = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), code);
  return code;
}

// https://fetch.spec.whatwg.org/#concept-header-extract-mime-type
std::string_view extract_mime_type(const std::vector<Header>& headers) {
  std::string_view type;
  for (const Header& header : headers) {
    if (!ascii::equals_ignoring_case(header.name, "Content-Type")) continue;
    const std::string_view essence = essence_of(header.value);
    if (essence.find('/') == std::string_view::npos || essence == "*/*") continue;
    const bool keeps_charset = ascii::equals_ignoring_case(essence, essence_of(type)) &&
                               !encoding::extract_label_from_meta(header.value);
    if (!keeps_charset) type = header.value;
  }
  return type;
}

bool is_html(std::string_view content_type, std::string_view body) noexcept {
  const std::string_view type = essence_of(content_type);
  if (!type.empty()) {
    return ascii::equals_ignoring_case(type, "text/html") ||
           ascii::equals_ignoring_case(type, "application/xhtml+xml");
  }
  body = past_leading_space(body);
  while (body.starts_with("<!--") || body.starts_with("<?xml")) {
    const std::string_view end = body[1] == '!' ? "-->" : ">";
    const std::size_t at = body.find(end);
    if (at == std::string_view::npos) return false;
    body = ascii::trim_start(body.substr(at + end.size()));
  }
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"<!doctype html", "<html", "<head>", "<body"},
      [&](std::string_view start) { return ascii::starts_with_ignoring_case(body, start); });
}

void decode_body(Page& page, std::size_t max_bytes) {
  constexpr std::size_t most_codings = 8;
  std::vector<std::string> codings;
  append_codings(page, "Content-Encoding", codings);
  append_codings(page, "Transfer-Encoding", codings);
  if (codings.size() > most_codings) throw Fault(page, "the HTTP body has too many codings");
  for (; !codings.empty() && !page.body.empty(); codings.pop_back()) {
    const Compression compression = compression_of(codings.back(), page.body);
    if (codings.back() == "chunked") undo_chunking(page);
    if (compression != Compression::none) undo_compression(page, compression, max_bytes);
  }
}

}  // namespace hornbeam::crawl
