// Finding the sheets that links and imports name.
#include <algorithm>
#include <filesystem>
#include <map>
#include <system_error>

#include "dom/url.hpp"
#include "hornbeam/cascade.hpp"
#include "hornbeam/error.hpp"
#include "hornbeam/file.hpp"
#include "hornbeam/url.hpp"
#include "style/access.hpp"
#include "style/rule_set.hpp"

namespace hornbeam {
namespace style {
namespace {

namespace fs = std::filesystem;

/// Whether `url` has neither a scheme nor a host.
bool is_only_a_path(std::string_view url) { return !url.starts_with("//") && !resolve_url(url); }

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

std::optional<fs::path> find_in_folder(const fs::path& folder, std::string_view url,
                                       const fs::path& from = {}) {
  if (!is_only_a_path(url)) return std::nullopt;
  const fs::path relative = (from / percent_decode(without_query(url))).relative_path();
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

/// Reads a sheet, and what it imports from under its folder.
class SheetFileReader {
 public:
  explicit SheetFileReader(fs::path folder) : folder_(std::move(folder)) {}

  /// `place` is the URL of `file` as seen from the folder.
  std::shared_ptr<const Sheet> read(const fs::path& file, std::string_view place,
                                    const CssOptions& options) {
    const auto [entry, is_new] = sheets_.try_emplace(file);  // Null while it is read.
    if (!is_new) return entry->second ? entry->second : parse_sheet("", options);
    check_import_count(sheets_.size() - 1);
    const auto sheet = parse_sheet_bytes(read_file(file), options);
    for (const Import& import : sheet->imports) {
      const std::string next_place = resolve_import(import.url, place);
      const auto next = find_in_folder(folder_, next_place);
      if (!next) continue;
      const std::string url = resolve_import(import.url, options.url);
      sheet->files_imported[import.url] =
          read(*next, next_place, {options.quirks, options.max_nesting, url});
    }
    return entry->second = sheet;
  }

 private:
  fs::path folder_;
  std::map<fs::path, std::shared_ptr<const Sheet>> sheets_;
};

}  // namespace

void check_import_count(std::size_t count) {
  constexpr std::size_t limit = 1000;
  if (count <= limit) return;
  throw LimitError("stylesheets pass the limit of " + std::to_string(limit) + " imports");
}

// The URL standard has no relative bases. So the document is given a stand-in address, deeper than
// any `..` can climb, and what is left of that is taken off the result.
std::string resolve_import(std::string_view reference, std::string_view base) {
  reference = ascii::trim(reference);
  const bool is_placeholder = reference.starts_with('{') || dom::holds_placeholder(reference);
  if (base.empty() || reference.empty() || is_placeholder || resolve_url(reference))
    return std::string(reference);
  if (auto absolute = resolve_url(reference, base)) return std::move(*absolute);

  constexpr std::string_view scheme = "https:";
  constexpr std::string_view host = "//document.invalid";
  constexpr std::string_view folder = "/%00";
  const auto depth = static_cast<std::size_t>(std::ranges::count(base, '.') +
                                              std::ranges::count(reference, '.') + 1);
  std::string document = std::string(scheme).append(host);
  for (std::size_t level = 0; level < depth; ++level) document += folder;
  const auto joined = resolve_url(reference, resolve_url(base, document + '/').value_or(""));
  if (!joined) return std::string(reference);

  std::string_view rest = std::string_view(*joined).substr(scheme.size());
  if (!rest.starts_with(host)) return std::string(rest);
  rest.remove_prefix(host.size());
  if (!rest.starts_with(folder)) return std::string(rest);
  std::string climb;
  for (std::size_t level = 0; level < depth; ++level) {
    if (rest.starts_with(folder)) {
      rest.remove_prefix(folder.size());
    } else {
      climb += "../";
    }
  }
  return climb.append(rest.substr(1));
}

}  // namespace style

Stylesheet parse_stylesheet_file_with_imports(const std::filesystem::path& path,
                                              CssOptions options) {
  if (options.url.empty()) options.url = path.generic_string();
  return style::Access::stylesheet(
      style::SheetFileReader(path.parent_path()).read(path, "", options));
}

StylesheetLoader load_from_folder(const std::filesystem::path& folder,
                                  const std::filesystem::path& page_folder) {
  return [folder, page_folder](const StylesheetRequest& request) -> std::optional<Stylesheet> {
    const auto file = style::find_in_folder(folder, request.url, page_folder);
    if (!file) return std::nullopt;
    return parse_stylesheet_bytes(read_file(*file), request.options, {}, request.encoding);
  };
}

}  // namespace hornbeam
