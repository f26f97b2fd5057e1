#include "extract/url_syntax.hpp"

#include "base/ascii.hpp"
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
    case UrlSyntax::css: css::find_urls(text, arena, found); break;
    case UrlSyntax::list:
      for (auto url = ascii::take_word(text); !url.empty(); url = ascii::take_word(text)) {
        found.emplace_back() = {url, url};
      }
  }
}

void write_url(std::string& out, std::string_view url, const FoundUrl& old, UrlSyntax syntax) {
  switch (syntax) {
    case UrlSyntax::attribute: out += url; break;
    case UrlSyntax::css: css::write_url(out, url, old.quote); break;
    case UrlSyntax::refresh:
      write_delimited_url(out, url, [&](char c, std::size_t index) {
        return c == old.quote || (index == 0 && (c == '"' || c == '\''));
      });
      break;
    case UrlSyntax::srcset:
    case UrlSyntax::list:
      if (url.empty()) throw EditError("a URL in a list cannot be empty");
      if (css::is_plain_url(url) && !url.starts_with(',') && !url.ends_with(',')) {
        out += url;
        break;
      }
      write_delimited_url(out, url, [&](char c, std::size_t index) {
        return ascii::is_whitespace(c) || (c == ',' && (index == 0 || index == url.size() - 1));
      });
  }
}

}  // namespace hornbeam::extract
