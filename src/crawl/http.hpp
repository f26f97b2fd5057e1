// The parts of HTTP/1.1 (RFC 9112) that a stored response needs. WARC's headers have the same form.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/crawl.hpp"

namespace hornbeam::crawl {

/// A first line, header fields and the empty line after them.
struct Head {
  std::string first_line;
  std::vector<Header> headers;
  std::size_t size = 0;
};

/// The head that `bytes` start with, or `nullopt` if it does not end within them.
[[nodiscard]] std::optional<Head> parse_head(std::string_view bytes);

[[nodiscard]] std::optional<std::string_view> find_header(const std::vector<Header>& headers,
                                                          std::string_view name) noexcept;

/// The code of a status line, or 0 if it is not one.
[[nodiscard]] int status_code(std::string_view line) noexcept;

/// The `Content-Type` that counts, where there may be several; empty if none does.
std::string_view extract_mime_type(const std::vector<Header>& headers);

/// Whether a body of this `Content-Type` is HTML. If the type is empty, its first bytes tell.
[[nodiscard]] bool is_html(std::string_view content_type, std::string_view body) noexcept;

/// Undoes the transfer and content codings that the page's headers name. Throws `Fault` if the
/// body is damaged and `LimitError` if it grows past `max_bytes`.
void decode_body(Page& page, std::size_t max_bytes);

}  // namespace hornbeam::crawl
