#include "framework/input.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/ascii.hpp"
#include "base/utf8.hpp"
#include "hornbeam/parse.hpp"

namespace hornbeam::cli {
namespace {

/// Whether the first tag is one that only a table may hold, and so a document would drop.
bool starts_with_table_part(std::string_view text) {
  if (text.starts_with(utf8::byte_order_mark)) text.remove_prefix(utf8::byte_order_mark.size());
  while ((text = ascii::trim_start(text)).starts_with("<!--")) {
    const std::size_t end = text.find("-->");
    if (end == std::string_view::npos) return false;
    text.remove_prefix(end + 3);
  }
  constexpr std::string_view parts[] = {"<caption", "<col", "<colgroup", "<tbody", "<td",
                                        "<tfoot",   "<th",  "<thead",    "<tr"};
  const std::string_view start = text.substr(0, 16);
  const std::string tag = ascii::to_lower(start.substr(0, start.find_first_of("\t\n\f\r />")));
  return std::ranges::count(parts, tag) != 0;
}

Document parse_page(const crawl::Page& page, const Settings& settings) {
  const ParseOptions options = page.parse_options(settings.parse_options);
  if (settings.fragment_context) {
    return parse_fragment_bytes(page.body, *settings.fragment_context, options);
  }
  if (settings.document) return parse_bytes(page.body, options);
  if (const auto format = detect_binary_format(page.body);
      format && settings.parse_options.encoding.empty()) {
    throw Error(fmt::format("this is {}, not HTML; --document parses it anyway", *format));
  }
  if (options.dialect == Dialect::ui) return parse_bytes(page.body, options);
  if (!starts_with_table_part(page.body)) {
    Document document = parse_bytes(page.body, options);
    if (!starts_with_table_part(document.source())) return document;  // UTF-16 shows only now.
  }
  return parse_fragment_bytes(page.body, "template", options);
}

std::string describe_malformed(const Encoding& encoding) {
  if (encoding.source == EncodingSource::valid_utf8) return "the last character is cut short";
  return fmt::format(
      "read as {0}, but some bytes are not {0} and became U+FFFD; name the true encoding with "
      "--encoding",
      encoding.name);
}

}  // namespace

Input::Input(const crawl::Page& page, const Settings& settings, Output& output)
    : page_(page), output_(output), document_(parse_page(page, settings)) {
  if (page.truncated) {
    warn("the crawler kept only the start of this page");
  } else if (document_.encoding().malformed) {
    warn(describe_malformed(document_.encoding()));
  } else if (document_.encoding().source == EncodingSource::detected) {
    warn(fmt::format("no encoding is declared, so {} is a guess; --encoding names another",
                     document_.encoding().name));
  }
}

void Input::warn(std::string_view message) const {
  output_.warn(fmt::format("{}: warning: {}", page_.location(), message));
}

std::string Input::name() const { return page_.source() == "-" ? "<stdin>" : page_.source(); }

StylesheetLoader Input::stylesheet_loader() const {
  const auto file = local_file();
  if (!file) return nullptr;
  const std::filesystem::path place = std::filesystem::path(page_.path_in_folder).parent_path();
  std::filesystem::path folder = file->parent_path();
  for (auto levels = std::distance(place.begin(), place.end()); levels > 0; --levels) {
    folder = folder.parent_path();
  }
  return [this, load = load_from_folder(folder, place)](const StylesheetRequest& request) {
    std::optional<Stylesheet> sheet = load(request);
    if (!sheet && request.url.starts_with("../")) {
      warn(fmt::format(
          "{} is not under the input's folder, so it is not read; name a folder that holds both",
          request.url));
    }
    return sheet;
  };
}

std::optional<std::filesystem::path> Input::local_file() const {
  if (!page_.is_whole_file || !std::filesystem::is_regular_file(page_.file)) return std::nullopt;
  return page_.file;
}

}  // namespace hornbeam::cli
