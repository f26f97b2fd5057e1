#include "dom/raw_text.hpp"

#include "base/ascii.hpp"

namespace hornbeam::dom {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Where `text` next has `opening`, then `name` in any case, then what ends a tag's name.
std::size_t find_tag(std::string_view text, std::string_view opening, std::string_view name,
                     std::size_t from) noexcept {
  for (auto at = text.find(opening, from); at != nowhere; at = text.find(opening, at + 1)) {
    const std::string_view rest = text.substr(at + opening.size());
    if (rest.size() <= name.size() || !ascii::starts_with_ignoring_case(rest, name)) continue;
    const char next = rest[name.size()];
    if (ascii::is_whitespace(next) || next == '/' || next == '>') return at;
  }
  return nowhere;
}

// Between `<!--` and `-->`, a `<script>` keeps the next `</script>` from ending the element.
// https://html.spec.whatwg.org/multipage/scripting.html#restrictions-for-contents-of-script-elements
bool stays_in_script(std::string_view text) noexcept {
  constexpr std::string_view script = "script";
  while (!text.empty()) {
    const std::string_view plain = text.substr(0, text.find("<!--"));
    if (has_end_tag(plain, script)) return false;
    text.remove_prefix(plain.size());
    const std::string_view escaped = text.substr(0, text.find("-->"));
    text.remove_prefix(escaped.size());

    for (std::size_t at = 0; at != nowhere;) {
      const std::size_t open = find_tag(escaped, "<", script, at);
      const std::size_t close = find_tag(escaped, "</", script, at);
      if (close < open || (open < close && close == nowhere && text.empty())) return false;
      at = close == nowhere ? nowhere : close + 1;
    }
  }
  return true;
}

}  // namespace

bool holds_only_text(const Storage& storage, NodeId id) noexcept {
  const NodeRecord& node = storage.nodes[id];
  return holds_raw_text(storage, id) || node.is(Name::textarea) || node.is(Name::title);
}

std::size_t find_end_tag(std::string_view text, std::string_view name) noexcept {
  return find_tag(text, "</", name, 0);
}

bool has_script_escape(std::string_view text) noexcept {
  return text.find("<!--") != nowhere || text.find("-->") != nowhere ||
         find_tag(text, "<", "script", 0) != nowhere;
}

bool stays_in_raw_text(std::string_view text, std::string_view name) noexcept {
  if (name == "script") return stays_in_script(text);
  return name == "plaintext" || !has_end_tag(text, name);
}

}  // namespace hornbeam::dom
