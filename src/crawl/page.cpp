#include <fmt/format.h>

#include "crawl/http.hpp"
#include "dom/url.hpp"
#include "encoding/validate.hpp"
#include "hornbeam/crawl.hpp"
#include "hornbeam/parse.hpp"

namespace hornbeam::crawl {
namespace {

std::string url_of_file(std::string_view folder_url, std::string_view path) {
  std::string url(folder_url.substr(0, folder_url.find_first_of("?#")));
  if (!url.ends_with('/')) url += '/';
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain =
        byte > ' ' && byte < 0x7F && c != '%' && c != '#' && c != '?' && c != '\\';
    is_plain ? url.push_back(c) : dom::percent_encode_byte(url, c);
  }
  return url;
}

}  // namespace

std::string Page::source() const { return encoding::repair_utf8(url.empty() ? file : url); }

std::string Page::location() const {
  std::string place = file == "-" ? "standard input" : file;
  if (offset) place += fmt::format(": offset {}", *offset);
  if (!url.empty()) place += fmt::format(" ({})", url);
  return encoding::repair_utf8(place);
}

std::optional<std::string_view> Page::header(std::string_view name) const noexcept {
  return find_header(headers, name);
}

ParseOptions Page::parse_options(ParseOptions options) const {
  if (options.encoding.empty()) options.encoding = encoding;
  if (!url.empty()) {
    options.base_url = url;
  } else if (!options.base_url.empty() && !path_in_folder.empty()) {
    options.base_url = url_of_file(options.base_url, path_in_folder);
  }
  return options;
}

Document Page::parse(const ParseOptions& options) const {
  return parse_bytes(body, parse_options(options));
}

Fault::Fault(const Page& page, std::string_view reason)
    : Error(page.location() + ": " + encoding::repair_utf8(reason)),
      file_(page.file),
      offset_(page.offset) {}

}  // namespace hornbeam::crawl
