// The pseudo-classes about text: `:contains`, `:lang` and `:dir`.
#include <unicode/uchar.h>

#include "base/ascii.hpp"
#include "base/find_text.hpp"
#include "base/utf8.hpp"
#include "dom/landmarks.hpp"
#include "dom/walk.hpp"
#include "selector/matcher.hpp"

namespace hornbeam::selector {

using dom::Name;
using dom::no_node;

namespace {

std::optional<std::string_view> own_language(const dom::Storage& storage, NodeId element) noexcept {
  if (storage.nodes[element].type.ns() != Namespace::html) {
    if (const auto language = storage.attribute(element, Name::xml_lang)) return language;
  }
  return storage.attribute(element, Name::lang);
}

std::string_view take_until(std::string_view& text, char separator) noexcept {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

// https://www.rfc-editor.org/rfc/rfc4647#section-3.3.2
bool passes_extended_filtering(std::string_view tag, std::string_view range) noexcept {
  if (tag.empty() || range.empty()) return tag == range;
  if (range.ends_with('-')) return false;
  const std::string_view primary = take_until(range, '-');
  if (!ascii::equals_ignoring_case(take_until(tag, '-'), primary) && primary != "*") return false;
  while (!range.empty()) {
    const std::string_view wanted = take_until(range, '-');
    while (wanted != "*") {
      const std::string_view subtag = take_until(tag, '-');
      if (ascii::equals_ignoring_case(subtag, wanted)) break;
      if (subtag.size() <= 1) return false;
    }
  }
  return true;
}

enum class Direction : std::uint8_t { inherited, ltr, rtl, automatic };

// https://html.spec.whatwg.org/multipage/dom.html#the-directionality
Direction own_direction(const dom::Storage& storage, NodeId element) noexcept {
  const Name name = storage.nodes[element].html_name();
  if (name == Name::none) return Direction::inherited;
  const auto is = [&](Name attribute, std::string_view value) {
    return ascii::equals_ignoring_case(storage.attribute(element, attribute).value_or(""), value);
  };
  if (is(Name::dir, "ltr")) return Direction::ltr;
  if (is(Name::dir, "rtl")) return Direction::rtl;
  if (is(Name::dir, "auto") || name == Name::bdi) return Direction::automatic;
  return name == Name::input && is(Name::type, "tel") ? Direction::ltr : Direction::inherited;
}

Direction first_strong_direction(std::string_view text) noexcept {
  while (!text.empty()) {
    switch (u_charDirection(static_cast<UChar32>(utf8::take(text)))) {
      case U_LEFT_TO_RIGHT: return Direction::ltr;
      case U_RIGHT_TO_LEFT:
      case U_RIGHT_TO_LEFT_ARABIC: return Direction::rtl;
      default: break;
    }
  }
  return Direction::inherited;
}

// https://html.spec.whatwg.org/multipage/dom.html#auto-directionality
Direction auto_directionality(const dom::Storage& storage, NodeId element) noexcept {
  static constexpr dom::NameSet opaque = {Name::script, Name::style, Name::textarea};
  if (storage.nodes[element].is(Name::input)) {
    return first_strong_direction(storage.attribute(element, Name::value).value_or(""));
  }
  Direction direction = Direction::inherited;
  NodeId id = storage.nodes[element].first_child;
  while (id != no_node && direction == Direction::inherited) {
    if (storage.nodes[id].is_text()) direction = first_strong_direction(storage.data(id));
    const bool skip = opaque.contains(storage.nodes[id].html_name()) ||
                      own_direction(storage, id) != Direction::inherited;
    id = skip ? storage.following_subtree(id, element) : storage.following(id, element);
  }
  return direction;
}

}  // namespace

// Searches the element's own text until that has cost as much as one pass over the document.
bool Matcher::contains_text(const Simple& simple, NodeId element) {
  constexpr std::size_t bytes_per_node = 32;
  if (simple.text.empty()) return true;
  if (const auto known = memo_.fact(&simple, element)) return *known;
  if (text_searched_ > storage_.nodes.size() * bytes_per_node + storage_.strings.source().size()) {
    NodeId top = element;
    while (nodes_[top].parent != no_node) top = nodes_[top].parent;
    note_where_text_is(simple, top);
    return memo_.fact(&simple, element) == true;
  }
  text_.clear();
  dom::for_each_descendant(storage_, element, [&](NodeId id) {
    text_searched_ += bytes_per_node;
    if (nodes_[id].is_text()) text_ += storage_.data(id);
  });
  text_searched_ += text_.size();
  return find_text(text_, simple.text) != std::string_view::npos;
}

// An element's text is a stretch of the whole text, and the stretches start in document order.
void Matcher::note_where_text_is(const Simple& simple, NodeId top) {
  struct Stretch {
    NodeId node;
    std::size_t begin;
    std::size_t end;
  };
  std::vector<Stretch> stretches;
  std::vector<std::size_t> open;
  text_.clear();
  const auto enter = [&](NodeId id) {
    if (nodes_[id].is_text()) text_ += storage_.data(id);
    if (!nodes_[id].is_element() && id != top) return false;
    open.push_back(stretches.size());
    stretches.push_back({id, text_.size(), text_.size()});
    if (storage_.template_contents(id) == no_node) return true;
    open.pop_back();
    return false;
  };
  dom::walk(storage_, top, enter, [&](NodeId) {
    stretches[open.back()].end = text_.size();
    open.pop_back();
  });

  std::size_t found = find_text(text_, simple.text);
  for (const Stretch& stretch : stretches) {
    if (found < stretch.begin) found = find_text(text_, simple.text, stretch.begin);
    memo_.set_fact(&simple, stretch.node,
                   found != std::string_view::npos && found + simple.text.size() <= stretch.end);
  }
}

bool Matcher::matches_language(const Simple& simple, NodeId element) {
  static constexpr Test has_language = [](const dom::Storage& storage, NodeId id) {
    return own_language(storage, id).has_value();
  };
  const NodeId holder = nearest(has_language, element);
  return once_if_overdrawn(&simple, holder, [&] {
    const auto own = own_language(storage_, holder);
    const std::string_view language = own ? *own : dom::pragma_language(storage_);
    charge_for_attributes(holder);
    charge_for_text(language);
    for (std::string_view ranges = simple.text; !ranges.empty();) {
      if (passes_extended_filtering(language, take_until(ranges, ','))) return true;
    }
    return false;
  });
}

bool Matcher::is_right_to_left(NodeId element) {
  static constexpr Test has_direction = [](const dom::Storage& storage, NodeId id) {
    return own_direction(storage, id) != Direction::inherited;
  };
  const NodeId decider = nearest(has_direction, element);
  static constexpr char question = 0;
  if (const auto known = memo_.fact(&question, decider)) return *known;
  Direction direction = own_direction(storage_, decider);
  if (direction == Direction::automatic) direction = auto_directionality(storage_, decider);
  return memo_.set_fact(&question, decider, direction == Direction::rtl);
}

}  // namespace hornbeam::selector
