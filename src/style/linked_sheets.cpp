// Finding the sheets that links and imports name.
#include <algorithm>
#include <filesystem>
#include <system_error>

#include "hornbeam/cascade.hpp"
#include "hornbeam/file.hpp"
#include "style/rule_set.hpp"

namespace hornbeam {
namespace style {
namespace {

namespace fs = std::filesystem;

bool has_scheme(std::string_view url) noexcept {
  const std::size_t end = url.find_first_of(":/?#");
  return end != std::string_view::npos && url[end] == ':';
}

/// The length of the scheme and host, where there is a host.
std::size_t origin_length(std::string_view url) noexcept {
  const std::size_t start = has_scheme(url) ? url.find(':') + 1 : 0;
  if (!url.substr(start).starts_with("//")) return start;
  return std::min(url.find('/', start + 2), url.size());
}

std::string_view without_query(std::string_view url) noexcept {
  return url.substr(0, url.find_first_of("?#"));
}

std::string percent_decode(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_escape = text[i] == '%' && i + 2 < text.size() &&
                           ascii::is_hex_digit(text[i + 1]) && ascii::is_hex_digit(text[i + 2]);
    decoded += is_escape ? static_cast<char>(ascii::digit_value(text[i + 1]) * 16 +
                                             ascii::digit_value(text[i + 2]))
                         : text[i];
    if (is_escape) i += 2;
  }
  return decoded;
}

std::optional<fs::path> find_in_folder(const fs::path& folder, std::string_view url) {
  if (origin_length(url) != 0) return std::nullopt;
  const fs::path relative = fs::path(percent_decode(without_query(url))).relative_path();
  std::error_code error;
  const fs::path root = fs::canonical(folder.empty() ? "." : folder, error);
  if (error) return std::nullopt;
  fs::path file = fs::canonical(root / relative, error);
  const bool is_inside =
      std::mismatch(root.begin(), root.end(), file.begin(), file.end()).first == root.end();
  if (error || !is_inside || !fs::is_regular_file(file, error)) return std::nullopt;
  // Inlining copies a sheet into its output, so a page must not be able to name just any file.
  if (!ascii::equals_ignoring_case(file.extension().string(), ".css")) return std::nullopt;
  return file;
}

}  // namespace

std::string resolve_import(std::string_view reference, std::string_view base) {
  reference = ascii::trim(reference);
  if (base.empty() || reference.empty() || has_scheme(reference)) return std::string(reference);
  base = without_query(base);
  if (reference.starts_with("//")) {
    return std::string(base.substr(0, has_scheme(base) ? base.find(':') + 1 : 0)).append(reference);
  }
  const std::string_view origin = base.substr(0, origin_length(base));
  const std::string_view path = without_query(reference);
  const fs::path from = base.size() > origin.size() ? base.substr(origin.size()) : "/";
  return std::string(origin)
      .append((from.parent_path() / path).lexically_normal().generic_string())
      .append(reference.substr(path.size()));
}

}  // namespace style

StylesheetLoader load_from_folder(const std::filesystem::path& folder) {
  return [folder](const StylesheetRequest& request) -> std::optional<Stylesheet> {
    const auto file = style::find_in_folder(folder, request.url);
    if (!file) return std::nullopt;
    return parse_stylesheet_bytes(read_file(*file), request.options, {}, request.encoding);
  };
}

}  // namespace hornbeam
