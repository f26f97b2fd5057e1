#include "extract/markdown/idioms.hpp"

#include <algorithm>
#include <map>

#include "base/ascii.hpp"
#include "base/microsyntaxes.hpp"
#include "dom/element_sets.hpp"
#include "extract/hyperlink.hpp"
#include "extract/unicode.hpp"

namespace hornbeam::extract::markdown {
namespace {

/// The blocks that Markdown has syntax for, but for paragraphs.
constexpr dom::NameSet structured_blocks =
    dom::headings | dom::NameSet{Name::blockquote, Name::hr, Name::li, Name::pre, Name::table};

/// How far to look for what wrappers or white space may have put out of direct reach.
constexpr int reach = 3;

// As `dom::find_descendant`, which first seeks the end of the subtree. That would cost a search
// that stops early more than the search itself, once for each of many nested elements.
template <class Visit>
NodeId find_near(const Storage& storage, NodeId scope, Visit visit) {
  NodeId id = storage.nodes[scope].first_child;
  while (id != no_node && !visit(id)) id = storage.following(id, scope);
  return id;
}

std::string_view custom_attribute(const Storage& storage, NodeId element, std::string_view name) {
  return ascii::trim(attribute_text(storage, element, storage.names.find(name)));
}

/// The attributes of the elements that have too many to search again and again.
struct CrowdedAttributes {
  static constexpr std::uint32_t least = 100;

  explicit CrowdedAttributes(const Storage& storage) {
    for (NodeId id = dom::root_node; id < storage.nodes.size(); ++id) {
      const NodeRecord& node = storage.nodes[id];
      if (!node.is_element() || node.payload.size < least) continue;
      const auto [entry, is_new] = by_first_record.try_emplace(node.payload.start);
      if (!is_new) continue;  // Clones share their attributes.
      for (const dom::AttributeRecord& each : storage.attributes(id)) {
        entry->second.emplace(each.name, storage.strings[each.value]);
      }
    }
  }

  std::map<std::uint32_t, std::map<Name, std::string_view>> by_first_record;
};

// An attribute of an element that each of its children or neighbours may ask about.
std::string_view glance_at(const Storage& storage, NodeId element, Name name) {
  const dom::Span all = storage.nodes[element].payload;
  if (all.size < CrowdedAttributes::least) return storage.attribute(all, name).value_or("");
  const auto& values = storage.index<CrowdedAttributes>().by_first_record.at(all.start);
  const auto found = values.find(name);
  return found != values.end() ? found->second : "";
}

bool is_blank(const Storage& storage, NodeId id) {
  const NodeRecord& node = storage.nodes[id];
  return node.kind() == NodeKind::comment ||
         (node.is_text() && ascii::is_all_whitespace(storage.data(id)));
}

NodeId first_filled_child(const Storage& storage, NodeId parent) {
  const NodeId child = storage.nodes[parent].first_child;
  return is_blank(storage, child) ? storage.nodes[child].next : child;
}

NodeId previous_filled_sibling(const Storage& storage, NodeId id) {
  const NodeId sibling = storage.previous_sibling(id);
  return is_blank(storage, sibling) ? storage.previous_sibling(sibling) : sibling;
}

// The text that an element starts with.
std::string_view leading_text(const Storage& storage, NodeId id) {
  for (int depth = 0; depth < reach && storage.nodes[id].is_element(); ++depth) {
    id = first_filled_child(storage, id);
  }
  return storage.nodes[id].is_text() ? unicode::trim(storage.data(id)) : "";
}

std::string_view fragment_name_of(const Storage& storage, NodeId id) {
  if (!storage.nodes[id].is_element()) return {};
  const std::string_view name = glance_at(storage, id, Name::id);
  return name.empty() && storage.nodes[id].is(Name::a) ? glance_at(storage, id, Name::name) : name;
}

bool is_language_name(std::string_view name) {
  const auto is_allowed = [](char c) {
    return ascii::is_alphanumeric(c) || std::string_view("#+-._").find(c) != std::string_view::npos;
  };
  return !name.empty() && std::all_of(name.begin(), name.end(), is_allowed) &&
         !is_one_of(name, "auto", "block", "code", "container", "default", "none", "plain",
                    "plaintext", "rouge", "undefined", "wrapper");
}

std::string_view language_named_by(const Storage& storage, NodeId element) {
  if (!storage.nodes[element].is_element()) return {};
  // Cut short, since a wrapper is asked once for each block in it.
  const auto start_of = [&](Name name) {
    return glance_at(storage, element, name).substr(0, 1000);
  };
  for (const std::string_view attribute : {"data-language", "data-lang"}) {
    const std::string_view name = ascii::trim(start_of(storage.names.find(attribute)));
    if (is_language_name(name)) return name;
  }
  std::string_view classes = start_of(Name::class_);
  std::string_view previous;
  for (auto word = ascii::take_word(classes); !word.empty(); word = ascii::take_word(classes)) {
    word = word.substr(0, word.find(';'));
    if (is_one_of(previous, "brush:", "hljs", "sourceCode") &&
        word.find('-') == std::string_view::npos && is_language_name(word)) {
      return word;
    }
    for (const std::string_view prefix :
         {"language-", "lang-", "highlight-source-", "highlight-text-", "highlight-", "brush:"}) {
      if (word.starts_with(prefix) && is_language_name(word.substr(prefix.size()))) {
        return word.substr(prefix.size());
      }
    }
    previous = word;
  }
  return {};
}

bool is_at_most(const Storage& storage, NodeId image, Name dimension, double pixels) {
  const auto text = storage.attribute(image, dimension);
  const auto size = text ? microsyntax::parse_dimension(*text) : std::nullopt;
  return size && !size->is_percentage && size->value <= pixels;
}

// What a table holds, up to the first table within it.
struct TableContent {
  std::size_t rows = 0;
  std::size_t most_cells_in_a_row = 0;
  bool has_header = false;
  bool has_table = false;
  bool has_page_content = false;
};

TableContent content_of_table(const Storage& storage, NodeId table) {
  // A cell with more than this reads as part of a page.
  constexpr std::size_t max_cell_bytes = 1000;
  constexpr std::size_t max_cell_lines = 6;
  TableContent content;
  std::size_t cells = 0;
  std::size_t bytes = 0;
  std::size_t lines = 0;
  content.has_table =
      no_node != find_near(storage, table, [&](NodeId id) {
        const NodeRecord& node = storage.nodes[id];
        const Name name = node.html_name();
        if (name == Name::tr) {
          ++content.rows;
          cells = 0;
        } else if (name == Name::td || name == Name::th) {
          content.most_cells_in_a_row = std::max(content.most_cells_in_a_row, ++cells);
          bytes = lines = 0;
        }
        if (node.is_text()) bytes += ascii::trim(storage.data(id)).size();
        if (name == Name::br || name == Name::p || name == Name::div) ++lines;
        content.has_header |= name == Name::th || name == Name::thead || name == Name::caption;
        content.has_page_content |=
            structured_blocks.contains(name) || bytes > max_cell_bytes || lines > max_cell_lines;
        return name == Name::table;
      });
  return content;
}

}  // namespace

bool starts_with_one_of(const Storage& storage, NodeId element, const dom::NameSet& names) {
  int nodes_left = 16;
  const NodeId stop = find_near(storage, element, [&](NodeId id) {
    return names.contains(storage.nodes[id].html_name()) || --nodes_left == 0;
  });
  return stop != no_node && nodes_left != 0;
}

std::string_view anchor_of(const Storage& storage, NodeId heading) {
  std::string_view anchor = fragment_name_of(storage, heading);
  // The children at either end.
  NodeId first = storage.nodes[heading].first_child;
  NodeId last = storage.last_child(heading);
  for (int steps = 0; steps < reach && anchor.empty(); ++steps) {
    anchor = fragment_name_of(storage, first);
    if (anchor.empty()) anchor = fragment_name_of(storage, last);
    first = storage.nodes[first].next;
    last = storage.previous_sibling(last);
  }
  // An empty target just before the heading, or the section that the heading opens.
  for (int steps = 0; steps < reach && anchor.empty(); ++steps) {
    const NodeId sibling = previous_filled_sibling(storage, heading);
    if (storage.nodes[sibling].first_child != no_node || storage.nodes[sibling].is_text()) break;
    heading = sibling != no_node ? sibling : storage.nodes[heading].parent;
    anchor = fragment_name_of(storage, heading);
  }
  return anchor;
}

bool is_permalink_sign(const Storage& storage, NodeId link, std::string_view href) {
  if (href.find('#') == std::string_view::npos) return false;
  return is_one_of(leading_text(storage, link), "#", "¶", "§", "🔗", "⚓", "⚓︎") &&
         storage.nodes[first_filled_child(storage, link)].next == no_node;
}

bool leads_to_own_heading(const Storage& storage, NodeId link, std::string_view href,
                          NodeId heading) {
  if (href.size() < 2 || href.front() != '#') return false;
  for (const NodeId id :
       {heading, first_filled_child(storage, link), previous_filled_sibling(storage, link)}) {
    if (!dom::headings.contains(storage.nodes[id].html_name())) continue;
    return href.substr(1) == fragment_name_of(storage, link) ||
           href.substr(1) == anchor_of(storage, id);
  }
  return false;
}

LinkContent content_of_link(const Storage& storage, NodeId link) {
  constexpr std::size_t max_paragraphs_in_a_card = 4;
  LinkContent content;

  std::size_t paragraphs = 0;
  find_near(storage, link, [&](NodeId id) {
    const Name name = storage.nodes[id].html_name();
    if (dom::headings.contains(name)) content.heading = id;
    if (structured_blocks.contains(name) || name == Name::a ||
        (name == Name::p && ++paragraphs > max_paragraphs_in_a_card)) {
      content.fits_on_a_line = false;
    }
    return content.heading != no_node || name == Name::a;
  });
  return content;
}

bool is_icon_ligature(const Storage& storage, NodeId element) {
  const NodeId child = storage.nodes[element].first_child;
  if (!storage.nodes[child].is_text() || storage.nodes[child].next != no_node) return false;
  const std::string_view name = ascii::trim_start(storage.data(child));
  if (name.empty() || !ascii::is_lower(name.front())) return false;
  const std::string_view classes = attribute_text(storage, element, Name::class_);
  return classes.find("material-icons") != std::string_view::npos ||
         classes.find("material-symbols") != std::string_view::npos;
}

std::string_view source_of_image(const Storage& storage, NodeId image) {
  constexpr double spacer_size = 2;
  constexpr double icon_size = 32;
  constexpr std::size_t placeholder_bytes = 2000;
  const bool is_described = !ascii::is_all_whitespace(attribute_text(storage, image, Name::alt));
  const double smallest = is_described ? spacer_size : icon_size;
  const bool is_narrow = is_at_most(storage, image, Name::width, smallest);
  const bool is_low = is_at_most(storage, image, Name::height, smallest);
  if (is_described ? is_narrow && is_low : is_narrow || is_low) return {};

  for (const std::string_view lazy : {"data-src", "data-lazy-src", "data-original"}) {
    const std::string_view url = custom_attribute(storage, image, lazy);
    if (!url.empty() && !has_scheme(url, "data")) return url;
  }
  const std::string_view url = ascii::trim(attribute_text(storage, image, Name::src));
  if (!url.empty() && !has_scheme(url, "data")) return url;
  for (std::string_view set : {attribute_text(storage, image, Name::srcset),
                               custom_attribute(storage, image, "data-srcset")}) {
    const std::string_view first = ascii::take_word(set);
    if (!first.empty() && !has_scheme(first, "data"))
      return first.substr(0, first.find_last_not_of(',') + 1);
  }
  const bool is_picture = url.starts_with("data:image/png") || url.starts_with("data:image/jpeg") ||
                          url.starts_with("data:image/webp");
  return is_picture && (is_described || url.size() > placeholder_bytes) ? url : "";
}

bool is_exponent_or_index(const Storage& storage, NodeId element) {
  if (storage.nodes[first_filled_child(storage, element)].is(Name::a)) return false;
  const std::string_view text = leading_text(storage, element);
  if (text.empty() || is_one_of(text, "st", "nd", "rd", "th")) return false;
  const char32_t first = unicode::first_code_point(text);
  return unicode::category_of(first) == unicode::Category::other || first == U'-' ||
         first == U'+' || first == U'−';
}

std::string_view language_of_code(const Storage& storage, NodeId pre) {
  NodeId code = first_filled_child(storage, pre);
  if (!storage.nodes[code].is(Name::code)) code = storage.nodes[code].next;
  std::string_view language =
      storage.nodes[code].is(Name::code) ? language_named_by(storage, code) : "";
  // Further out, or on the page's own wrappers, `lang-` names a human language.
  for (int depth = 0; depth < reach && language.empty(); ++depth) {
    if (storage.nodes[pre].is(Name::body) || storage.nodes[pre].is(Name::main)) break;
    language = language_named_by(storage, pre);
    pre = storage.nodes[pre].parent;
  }
  return language;
}

bool is_code_decoration(const Storage& storage, NodeId element) {
  if (storage.nodes[element].is(Name::button)) return true;
  std::string_view classes = attribute_text(storage, element, Name::class_);
  for (auto word = ascii::take_word(classes); !word.empty(); word = ascii::take_word(classes)) {
    if (is_one_of(word, "gutter", "lineno", "linenos", "linenumber", "ln", "lnt", "rouge-gutter"))
      return true;
  }
  return false;
}

bool is_layout_table(const Storage& storage, NodeId table) {
  const std::string_view role = attribute_text(storage, table, Name::role);
  if (ascii::equals_ignoring_case(role, "presentation") ||
      ascii::equals_ignoring_case(role, "none"))
    return true;
  const TableContent content = content_of_table(storage, table);
  if (content.has_table) return true;
  return !content.has_header &&
         (content.has_page_content || content.rows < 2 || content.most_cells_in_a_row < 2);
}

bool has_bold_first_row(const Storage& storage, const Grid& grid) {
  bool has_bold = false;
  for (const GridCell& cell : grid.cells) {
    if (cell.row != 0) break;
    const NodeId first = find_near(storage, cell.element, [&](NodeId id) {
      const NodeRecord& node = storage.nodes[id];
      return node.is(Name::b) || node.is(Name::strong) ||
             (node.is_text() && !unicode::trim(storage.data(id)).empty());
    });
    if (storage.nodes[first].is_text()) return false;
    has_bold |= first != no_node;
  }
  return has_bold;
}

}  // namespace hornbeam::extract::markdown
