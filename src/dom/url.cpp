#include "dom/url.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "base/ascii.hpp"
#include "dom/landmarks.hpp"
#include "encoding/encoder.hpp"
#include "encoding/labels.hpp"
#include "encoding/validate.hpp"
#include "hornbeam/url.hpp"

namespace hornbeam {
namespace dom {
namespace {

/// A set of bytes. https://url.spec.whatwg.org/#percent-encoded-bytes
class UrlByteSet {
 public:
  /// The bytes outside `lowest` to `highest`.
  constexpr UrlByteSet(unsigned lowest, unsigned highest) noexcept {
    for (unsigned byte = 0; byte < members_.size(); ++byte) {
      members_[byte] = byte < lowest || byte > highest;
    }
  }
  constexpr UrlByteSet operator+(std::string_view more) const noexcept {
    UrlByteSet sum = *this;
    for (const char byte : more) sum.members_[static_cast<unsigned char>(byte)] = true;
    return sum;
  }
  [[nodiscard]] bool contains(char byte) const noexcept {
    return members_[static_cast<unsigned char>(byte)];
  }
  /// The index of the first member in `text`, or its size.
  [[nodiscard]] std::size_t find(std::string_view text) const noexcept {
    std::size_t index = 0;
    while (index < text.size() && !contains(text[index])) ++index;
    return index;
  }

 private:
  std::array<bool, 256> members_{};
};

constexpr UrlByteSet c0_control_set(' ', '~');
constexpr UrlByteSet fragment_set = c0_control_set + " \"<>`";
constexpr UrlByteSet query_set = c0_control_set + " \"#'<>";
constexpr UrlByteSet reference_set = query_set + "&;";
constexpr UrlByteSet path_set = c0_control_set + " \"#<>?^`{|}";
constexpr UrlByteSet userinfo_set = path_set + "/:;=@[\\]";
constexpr UrlByteSet forbidden_in_host = UrlByteSet('!', 0xFF) + "#/:<>?@[\\]^|\x7F";

void percent_encode(std::string& out, std::string_view text, const UrlByteSet& set) {
  for (std::size_t run = set.find(text); run < text.size(); run = set.find(text)) {
    percent_encode_byte(out.append(text, 0, run), text[run]);
    text.remove_prefix(run + 1);
  }
  out += text;
}

// https://url.spec.whatwg.org/#string-percent-encode-after-encoding
void percent_encode_after_encoding(std::string& out, std::string_view query,
                                   std::string_view encoding_name) {
  const std::string encoded = encoding::encode(encoding::repair_utf8(query), encoding_name);
  std::string_view rest = encoded;
  // A query has no `#` of its own, so each `&#` stands for a character that the encoding lacks.
  for (auto at = rest.find("&#"); at != std::string_view::npos; at = rest.find("&#")) {
    const std::size_t end = std::min(rest.find(';', at), rest.size() - 1) + 1;
    percent_encode(out, rest.substr(0, at), query_set);
    percent_encode(out, rest.substr(at, end - at), reference_set);
    rest.remove_prefix(end);
  }
  percent_encode(out, rest, query_set);
}

// https://encoding.spec.whatwg.org/#get-an-output-encoding
std::string_view output_encoding(std::string_view name) noexcept {
  return encoding::is_utf16(name) || name == encoding::replacement ? encoding::utf_8 : name;
}

struct SpecialScheme {
  std::string_view name;
  int default_port;
};
constexpr SpecialScheme special_schemes[] = {{"https", 443}, {"http", 80}, {"file", -1},
                                             {"ftp", 21},    {"ws", 80},   {"wss", 443}};

const SpecialScheme* find_special_scheme(std::string_view name) noexcept {
  for (const SpecialScheme& scheme : special_schemes) {
    if (scheme.name == name) return &scheme;
  }
  return nullptr;
}

/// Removes and returns all from the first `delimiter` on.
std::string_view cut_from(std::string_view& text, char delimiter) noexcept {
  const std::string_view tail = text.substr(std::min(text.find(delimiter), text.size()));
  text.remove_suffix(tail.size());
  return tail;
}

/// 1 for a single-dot segment, 2 for a double-dot one, and otherwise 0.
int dots_in_segment(std::string_view segment) noexcept {
  int dots = 0;
  for (; !segment.empty(); ++dots) {
    const bool plain = segment.front() == '.';
    if (dots == 2 || !(plain || ascii::starts_with_ignoring_case(segment, "%2e"))) return 0;
    segment.remove_prefix(plain ? 1 : 3);
  }
  return dots;
}

/// Appends a domain in lower case, percent-decoded, and returns whether it is valid.
bool append_domain(std::string& out, std::string_view domain) {
  for (std::size_t i = 0; i < domain.size(); ++i) {
    auto byte = static_cast<std::uint8_t>(domain[i]);
    const bool is_encoded = byte == '%';
    if (is_encoded) {
      const std::string_view hex = domain.substr(i + 1, 2);
      if (std::from_chars(hex.begin(), hex.end(), byte, 16).ptr - hex.begin() != 2) return false;
      i += 2;
    }
    const auto c = static_cast<char>(byte);
    if (c == ' ' || (is_encoded && byte >= 0x80)) {
      percent_encode_byte(out, c);
    } else if (c == '%' || forbidden_in_host.contains(c)) {
      return false;
    } else {
      out += ascii::to_lower(c);
    }
  }
  return true;
}

bool looks_like_ipv6(std::string_view host) noexcept {
  return host.starts_with('[') && host.ends_with(']') && host.find(':') != std::string_view::npos &&
         host.find_first_not_of("0123456789abcdefABCDEF:.", 1) == host.size() - 1;
}

}  // namespace

void percent_encode_byte(std::string& out, char byte) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  out.append({'%', digits[byte >> 4 & 15], digits[byte & 15]});
}

std::string_view scheme_of(std::string_view url) noexcept {
  if (url.empty() || !ascii::is_alpha(url.front())) return {};
  const auto* const end = std::find_if_not(url.begin(), url.end(), [](char c) {
    return ascii::is_alphanumeric(c) || c == '+' || c == '-' || c == '.';
  });
  return end != url.end() && *end == ':' ? std::string_view(url.begin(), end) : std::string_view();
}

bool holds_placeholder(std::string_view url) noexcept {
  static constexpr std::string_view openings[] = {"{{", "{%", "${", "#{", "<?", "<%", "*|"};
  bool has_sign = false;  // Each opening has one of these, which nearly no other text has.
  for (const char c : url) has_sign |= c == '{' || c == '<' || c == '|';
  return has_sign && std::ranges::any_of(openings, [url](std::string_view opening) {
           return url.find(opening) != std::string_view::npos;
         });
}

UrlResolver::UrlResolver(std::string_view base, std::string_view encoding) {
  set_base(base);
  encoding_ = output_encoding(encoding);
}

UrlResolver::UrlResolver(const Storage& document)
    : UrlResolver(document.options.base_url, document.encoding.name) {
  if (const auto href = document.attribute(base_element(document), Name::href)) set_base(*href);
}

void UrlResolver::set_base(std::string_view base) {
  if (resolve(base) && url_.scheme() != "data" && url_.scheme() != "javascript") base_ = url_;
}

std::optional<std::string_view> UrlResolver::resolve(std::string_view url) {
  url = without_whitespace(url);
  const std::string_view fragment = cut_from(url, '#');
  const std::string_view query = cut_from(url, '?');
  if (url.empty() && query.empty()) {
    if (base_.text.empty() || (base_.has_opaque_path() && fragment.empty())) return std::nullopt;
    url_ = base_;
    url_.text.resize(base_.query_end);
  } else {
    if (!parse_up_to_query(url)) return std::nullopt;
    parse_query(query);
  }
  // A space could not end an opaque path if what follows it were taken off.
  if (url_.text[url_.path_end - 1] == ' ') {
    url_.text.replace(url_.path_end - 1, 1, "%20");
    url_.path_end += 2;
    url_.query_end += 2;
  }
  percent_encode(url_.text, fragment, fragment_set);
  return url_.text;
}

std::string_view UrlResolver::without_whitespace(std::string_view url) {
  const auto is_c0_or_space = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  while (!url.empty() && is_c0_or_space(url.front())) url.remove_prefix(1);
  while (!url.empty() && is_c0_or_space(url.back())) url.remove_suffix(1);
  const auto is_tab_or_newline = [](char c) { return c == '\t' || c == '\n' || c == '\r'; };
  if (std::none_of(url.begin(), url.end(), is_tab_or_newline)) return url;
  cleaned_ = url;
  std::erase_if(cleaned_, is_tab_or_newline);
  return cleaned_;
}

bool UrlResolver::is_slash(std::string_view input, std::size_t index) const noexcept {
  return index < input.size() && (input[index] == '/' || (input[index] == '\\' && url_.is_special));
}

bool UrlResolver::parse_up_to_query(std::string_view input) {
  const std::string_view scheme = scheme_of(input);
  if (scheme.empty()) return parse_relative(input);
  input.remove_prefix(scheme.size() + 1);
  if (base_.is_special && ascii::equals_ignoring_case(scheme, base_.scheme())) {
    return parse_relative(input);
  }
  url_.text.assign(ascii::to_lower(scheme)) += ':';
  url_.scheme_end = scheme.size();
  url_.is_special = find_special_scheme(url_.scheme()) != nullptr;
  return parse_absolute(input);
}

bool UrlResolver::parse_absolute(std::string_view input) {
  const bool is_file = url_.scheme() == "file";
  if ((is_slash(input, 0) && is_slash(input, 1)) || (url_.is_special && !is_file)) {
    return parse_authority_and_path(input);
  }
  if (is_file) url_.text += "//";
  url_.path_start = url_.text.size();
  if (is_file || is_slash(input, 0)) {
    parse_path(input);
  } else {
    percent_encode(url_.text, input, c0_control_set);
    url_.path_end = url_.text.size();
  }
  return true;
}

bool UrlResolver::parse_relative(std::string_view input) {
  if (base_.text.empty() || base_.has_opaque_path()) return false;
  url_ = base_;
  if (is_slash(input, 0) && is_slash(input, 1)) {
    url_.text.resize(base_.scheme_end + 1);
    return parse_authority_and_path(input);
  }
  if (input.empty()) {
    url_.text.resize(base_.query_end);
    return true;
  }
  const std::size_t folder_end = is_slash(input, 0) ? 0 : base_.text.rfind('/', base_.path_end - 1);
  url_.text.resize(std::max(folder_end, base_.path_start));
  parse_path(input);
  return true;
}

bool UrlResolver::parse_authority_and_path(std::string_view input) {
  if (url_.is_special && url_.scheme() != "file") {
    while (is_slash(input, 0)) input.remove_prefix(1);
  } else {
    input.remove_prefix(2);
  }
  std::size_t length = 0;
  while (length < input.size() && !is_slash(input, length)) ++length;
  std::string_view authority = input.substr(0, length);
  url_.text += "//";

  if (authority.find('@') != std::string_view::npos) {
    std::string_view username = authority.substr(0, authority.rfind('@'));
    authority.remove_prefix(username.size() + 1);
    if (authority.empty() || url_.scheme() == "file") return false;
    const std::string_view password = cut_from(username, ':');
    percent_encode(url_.text, username, userinfo_set);
    if (password.size() > 1) percent_encode(url_.text += ':', password.substr(1), userinfo_set);
    if (!username.empty() || password.size() > 1) url_.text += '@';
  }
  if (!parse_host_and_port(authority)) return false;

  url_.path_start = url_.path_end = url_.text.size();
  if (url_.is_special || length < input.size()) parse_path(input.substr(length));
  return true;
}

bool UrlResolver::parse_host_and_port(std::string_view input) {
  const std::size_t colon = input.find(':', input.starts_with('[') ? input.find(']') : 0);
  const std::string_view host = input.substr(0, colon);
  const bool has_colon = colon != std::string_view::npos;
  if (url_.scheme() == "file") {
    return !has_colon &&
           (ascii::equals_ignoring_case(host, "localhost") || append_domain(url_.text, host));
  }
  if (host.empty()) return !url_.is_special && !has_colon;
  if (looks_like_ipv6(host)) {
    url_.text += ascii::to_lower(host);
  } else if (url_.is_special) {
    if (!append_domain(url_.text, host)) return false;
  } else {
    if (forbidden_in_host.find(host) < host.size()) return false;
    percent_encode(url_.text, host, c0_control_set);
  }

  const std::string_view digits = has_colon ? input.substr(colon + 1) : "";
  if (digits.empty()) return true;
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), port);
  if (error != std::errc() || end != digits.end()) return false;
  const SpecialScheme* const special = find_special_scheme(url_.scheme());
  if (special == nullptr || special->default_port != port) url_.text += ':' + std::to_string(port);
  return true;
}

void UrlResolver::parse_path(std::string_view input) {
  std::string& text = url_.text;
  for (std::size_t start = is_slash(input, 0) ? 1 : 0, end = 0; start <= input.size();
       start = end + 1) {
    end = start;
    while (end < input.size() && !is_slash(input, end)) ++end;
    const std::string_view segment = input.substr(start, end - start);
    const int dots = dots_in_segment(segment);
    if (dots == 2 && text.size() > url_.path_start) text.resize(text.rfind('/'));
    if (dots == 0 || end == input.size()) text += '/';
    if (dots == 0) percent_encode(text, segment, path_set);
  }
  // Keeps a path that starts with two slashes from reading back as a host.
  if (!url_.has_host() && text.compare(url_.path_start, 2, "//") == 0) {
    text.insert(url_.path_start, "/.");
  }
  url_.path_end = text.size();
}

void UrlResolver::parse_query(std::string_view query) {
  if (!query.empty()) {
    url_.text.resize(url_.path_end);
    if (encoding_ != encoding::utf_8 && url_.is_special && !url_.scheme().starts_with("ws")) {
      percent_encode_after_encoding(url_.text, query, encoding_);
    } else {
      percent_encode(url_.text, query, query_set);
    }
  }
  url_.query_end = url_.text.size();
}

}  // namespace dom

std::optional<std::string> resolve_url(std::string_view url, std::string_view base) {
  dom::UrlResolver resolver(base);
  return std::optional<std::string>(resolver.resolve(url));
}

std::string base_url(const Document& document) {
  return std::string(dom::UrlResolver(detail::Access::storage(document)).base());
}

}  // namespace hornbeam
