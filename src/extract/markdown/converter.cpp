#include "extract/markdown/converter.hpp"

#include <algorithm>
#include <utility>

#include "base/microsyntaxes.hpp"
#include "dom/element_sets.hpp"
#include "extract/markdown/code_text.hpp"
#include "extract/markdown/formula.hpp"
#include "extract/markdown/idioms.hpp"
#include "extract/markdown/table_writer.hpp"
#include "extract/unicode.hpp"

namespace hornbeam::extract::markdown {
namespace {

constexpr std::size_t most_unfinished_bytes = 256 * 1024;

constexpr dom::NameSet lists = {Name::dir, Name::menu, Name::ol, Name::ul};
constexpr dom::NameSet code_blocks = {Name::listing, Name::plaintext, Name::pre, Name::xmp};
constexpr dom::NameSet structure =
    dom::headings | lists | code_blocks |
    dom::NameSet{Name::blockquote, Name::hr, Name::li, Name::p, Name::table, Name::td};

Span span_for(Name name) {
  switch (name) {
    case Name::em:
    case Name::i: return Span::emphasis;
    case Name::b:
    case Name::strong: return Span::strong;
    case Name::sup: return Span::superscript;
    case Name::sub: return Span::subscript;
    default: return Span::strike;
  }
}

std::optional<std::int64_t> integer_attribute(const Storage& storage, NodeId element, Name name) {
  const auto text = storage.attribute(element, name);
  return text ? microsyntax::parse_integer(*text) : std::nullopt;
}

// https://html.spec.whatwg.org/multipage/grouping-content.html#concept-ol-start
Numbering numbering_of(const Storage& storage, NodeId list) {
  if (!storage.nodes[list].is(Name::ol)) return {};
  const auto start = integer_attribute(storage, list, Name::start);
  if (!storage.attribute(list, Name::reversed)) return {true, start.value_or(1), 1};
  std::int64_t items = 0;
  for (NodeId id = storage.nodes[list].first_child; id != no_node; id = storage.nodes[id].next) {
    items += static_cast<int>(storage.nodes[id].is(Name::li));
  }
  return {true, start.value_or(items), -1};
}

}  // namespace

Converter::Converter(const Boxes& boxes, std::size_t max_extra_cells)
    : boxes_(boxes), storage_(boxes.storage()), tables_(boxes, max_extra_cells) {}

std::string Converter::convert() && {
  convert_root();
  return take_output();
}

std::vector<Piece> Converter::convert_in_pieces() && {
  pieces_.emplace_back();
  convert_root();
  pieces_.back().markdown = take_output();
  for (Piece& piece : pieces_) piece.heading_text = unicode::on_one_line(piece.heading_text);
  return std::move(pieces_);
}

void Converter::convert_root() {
  if (boxes_.root_is_left_out()) return;
  const NodeId root = boxes_.root();
  // Enough for most pages.
  if (root == dom::root_node)
    out_.reserve(std::min(storage_.strings.source().size() / 4, most_unfinished_bytes));
  const NodeRecord& node = storage_.nodes[root];
  if (node.is(Name::code) && storage_.nodes[node.parent].is(Name::pre)) {
    add_code_block(root);
  } else if (node.is_text() || (node.is_element() && !node.is(Name::button))) {
    convert(root);
  } else {
    convert_children(root);
  }
  inlines_.end_leaf();
}

std::string Converter::take_output() {
  blocks_.finish();
  finished_ += out_.view();
  out_.truncate(0);
  return std::exchange(finished_, {});
}

// Between two blocks. It keeps `out_` in the cache, and spares a large output from being held
// twice.
void Converter::set_aside_output(NodeId next) {
  const std::size_t size = finished_.size() + out_.size();
  if (size > finished_.capacity()) {
    // The share of the nodes that is done tells how much more is likely to come.
    const bool can_tell = boxes_.root() == dom::root_node && storage_.in_order && pieces_.empty();
    const double growth = can_tell ? 1.1 * static_cast<double>(storage_.nodes.size()) / next : 2;
    finished_.reserve(
        static_cast<std::size_t>(static_cast<double>(size) * std::min(growth, 128.0)));
  }
  // The writers look back at the last byte.
  finished_ += out_.view().substr(0, out_.size() - 1);
  out_[0] = out_.view().back();
  out_.truncate(1);
}

void Converter::convert_children(NodeId parent) {
  for (NodeId id = storage_.nodes[parent].first_child; id != no_node; id = storage_.nodes[id].next)
    convert(id);
}

// The cells of a table come back here, but only once, as a table that holds another is not
// written as one.
void Converter::convert(NodeId top) {
  const auto on_enter = [this](NodeId id) __attribute__((always_inline)) {
    const Ending ending = enter(id);
    if (ending == Ending::done) return false;
    endings_.push_back(ending);
    return true;
  };
  const auto on_leave = [this](NodeId id) __attribute__((always_inline)) {
    leave(id, endings_.back());
    endings_.pop_back();
  };
  dom::walk(storage_, top, on_enter, on_leave);
}

[[gnu::always_inline]] inline Converter::Ending Converter::enter(NodeId id) {
  const NodeRecord& node = storage_.nodes[id];
  if (node.is_text()) {
    add_text(id);
    return Ending::done;
  }
  if (!node.is_element()) return Ending::done;
  const Box box = boxes_.of(id);
  if (box.kind == Box::Kind::none) return Ending::done;
  if (box.shows_children && structure.contains(node.html_name())) return enter_structure(id);
  return enter_inline(id, box);
}

[[gnu::always_inline]] inline void Converter::leave(NodeId id, Ending ending) {
  switch (ending) {
    case Ending::done:
    case Ending::nothing: return;
    case Ending::block: return add_boundary();
    case Ending::container: inlines_.end_leaf(); return blocks_.close();
    case Ending::item: inlines_.end_leaf(); return blocks_.end_item();
    case Ending::heading:
      --one_line_depth_;
      heading_ = no_node;
      return inlines_.end_leaf();
    case Ending::tag: return inlines_.end_tag();
    case Ending::span: inlines_.end(span_for(storage_.nodes[id].type.name())); break;
    case Ending::code: inlines_.end_code(); break;
    case Ending::ruby_text: add_own_text(")"); break;
    case Ending::link_on_a_line: --one_line_depth_; [[fallthrough]];
    case Ending::link: inlines_.end_link(); break;
  }
  if (boxes_.of(id).is_block_level()) add_boundary();
}

inline void Converter::add_boundary() {
  is_on_one_line() ? inlines_.add_space() : inlines_.add_boundary();
}

// Inline elements, and the blocks that Markdown has no word for.

[[gnu::always_inline]] inline void Converter::add_text(NodeId id) {
  if (boxes_.has_styles()) [[unlikely]] {
    if (!boxes_.lays_out(id)) return;
    if (!boxes_.is_visible(id)) return inlines_.add_space();
  }
  const std::string_view text = storage_.data(id);
  if (!pieces_.empty() && heading_ != no_node && !unicode::is_filler(unicode::trim(text)))
    note_heading_text(text);
  inlines_.add_text(text);
}

[[gnu::always_inline]] inline Converter::Ending Converter::enter_inline(NodeId id, Box box) {
  const NodeRecord& node = storage_.nodes[id];
  if (id == rendering_of_formula_) return Ending::done;
  if (box.is_block_level()) add_boundary();
  Ending ending = Ending::nothing;
  switch (node.html_name()) {
    case Name::a: ending = enter_link(id); break;
    case Name::b:
    case Name::del:
    case Name::em:
    case Name::i:
    case Name::s:
    case Name::strike:
    case Name::strong:
    case Name::sub:
    case Name::sup: ending = enter_span(id); break;
    case Name::code:
    case Name::kbd:
    case Name::samp:
    case Name::tt:
      inlines_.begin_code();
      ending = Ending::code;
      break;
    case Name::span:
      if (is_icon_ligature(storage_, id)) ending = Ending::done;
      break;
    case Name::rt: ending = enter_ruby_text(id); break;
    case Name::button: ending = enter_button(id); break;
    case Name::br:
      is_on_one_line() ? inlines_.add_space() : inlines_.add_line_break();
      return Ending::done;
    case Name::img:
      if (box.is_visible) add_image(id);
      break;
    case Name::input:
      if (box.is_visible) add_checkbox(id);
      [[fallthrough]];
    case Name::select: ending = Ending::done; break;
    default:
      if (node.is(Name::svg, Namespace::svg)) ending = Ending::done;
      if (node.is(Name::math, Namespace::mathml)) return add_formula(id, box);
  }
  if (ending == Ending::done || !box.shows_children) {
    if (ending != Ending::done) leave(id, ending);
    if (box.is_block_level()) add_boundary();
    if (ending == Ending::done && box.kind == Box::Kind::atomic) inlines_.add_space();
    return Ending::done;
  }
  return ending == Ending::nothing && box.is_block_level() ? Ending::block : ending;
}

Converter::Ending Converter::enter_span(NodeId id) {
  const Span span = span_for(storage_.nodes[id].type.name());
  if (span == Span::emphasis && is_icon_ligature(storage_, id)) return Ending::done;
  if (syntax_of(span).delimiter.empty() && !is_exponent_or_index(storage_, id))
    return Ending::nothing;
  if (inlines_.is_in_code() && !syntax_of(span).delimiter.empty()) return Ending::nothing;
  inlines_.begin(span);
  return Ending::span;
}

Converter::Ending Converter::enter_link(NodeId id) {
  const auto href = storage_.attribute(id, Name::href);
  if (!href || is_script_url(*href) || has_scheme(*href, "data")) return Ending::nothing;
  if (is_permalink_sign(storage_, id, *href)) return Ending::done;
  const LinkContent content = content_of_link(storage_, id);
  if (leads_to_own_heading(storage_, id, *href, heading_)) {
    // It stays, as plain text, only if it is what the heading says.
    const bool is_caption =
        heading_ != no_node ? !inlines_.has_content() : content.heading != no_node;
    return is_caption && attribute_text(storage_, id, Name::aria_hidden) != "true" ? Ending::nothing
                                                                                   : Ending::done;
  }

  const Destination destination = {*href, attribute_text(storage_, id, Name::title)};
  if (content.heading != no_node && !is_on_one_line()) {
    linked_heading_ = content.heading;
    heading_link_ = destination;
    return Ending::link;
  }
  inlines_.begin_link(destination);
  if (!content.fits_on_a_line) return Ending::link;
  ++one_line_depth_;
  return Ending::link_on_a_line;
}

// The button of an accordion is, or holds, the heading of its panel.
Converter::Ending Converter::enter_button(NodeId id) {
  const bool is_heading = heading_ != no_node ? !inlines_.has_content()
                                              : starts_with_one_of(storage_, id, dom::headings);
  return is_heading ? Ending::nothing : Ending::done;
}

// In brackets, as a browser without ruby shows it.
Converter::Ending Converter::enter_ruby_text(NodeId id) {
  const NodeRecord& node = storage_.nodes[id];
  const NodeRecord& parent = storage_.nodes[node.parent];
  if (node.first_child == no_node || !(parent.is(Name::ruby) || parent.is(Name::rtc)))
    return Ending::nothing;
  add_own_text("(");
  return Ending::ruby_text;
}

Converter::Ending Converter::add_formula(NodeId math, Box box) {
  if (!box.is_visible) return Ending::done;
  const std::string source =
      ascii::strip_and_collapse_whitespace(source_of_formula(storage_, math));
  if (!source.empty()) inlines_.begin_code();
  add_own_text(source.empty() ? text_of_formula(boxes_, math) : source);
  if (!source.empty()) inlines_.end_code();
  if (box.is_block_level()) add_boundary();
  rendering_of_formula_ = rendering_of_formula(storage_, math);
  return Ending::done;
}

void Converter::add_own_text(std::string text) {
  const std::size_t size = text.size();
  text.resize(size + dom::string_padding);
  if (heading_ != no_node && size != 0) note_heading_text({text.data(), size});
  inlines_.add_text({text.data(), size});
}

void Converter::add_image(NodeId id) {
  const std::string_view url = source_of_image(storage_, id);
  if (url.empty() || is_script_url(url)) return;
  // An image that is loaded lazily has a copy in a `noscript`, before or after it.
  const bool is_fallback = storage_.nodes[storage_.nodes[id].parent].is(Name::noscript);
  const bool is_copy = url == previous_image_ && is_fallback != previous_was_fallback_;
  previous_image_ = is_copy ? "" : url;
  previous_was_fallback_ = is_fallback;
  if (is_copy) return;
  const std::string_view alt = attribute_text(storage_, id, Name::alt);
  if (heading_ != no_node) note_heading_text(alt);
  inlines_.add_image(alt, {url, attribute_text(storage_, id, Name::title)});
}

void Converter::add_checkbox(NodeId id) {
  const std::string_view type = attribute_text(storage_, id, Name::type);
  if (inlines_.context() != Context::cell) {
    if (ascii::equals_ignoring_case(type, "checkbox"))
      blocks_.set_item_task(is_ticked(storage_, id));
  } else if (is_ticked(storage_, id)) {
    static constexpr char tick[sizeof("☑") + dom::string_padding] = "☑";
    inlines_.add_space();
    inlines_.add_text(tick);
  }
}

// Blocks that Markdown has syntax for.

Converter::Ending Converter::enter_structure(NodeId id) {
  const Name name = storage_.nodes[id].type.name();
  add_boundary();
  if (code_blocks.contains(name)) {
    add_code_block(id);
    return Ending::done;
  }
  if (is_on_one_line()) return Ending::block;
  if (inlines_.context() == Context::cell) return enter_structure_in_cell(id);
  if (out_.size() > most_unfinished_bytes && !inlines_.has_content()) set_aside_output(id);
  if (dom::headings.contains(name)) return enter_heading(id);
  switch (name) {
    case Name::p: blocks_.loosen_list(); return Ending::block;
    case Name::li: return enter_item(id);
    case Name::table: return enter_table(id);
    case Name::td:
      return is_code_decoration(storage_, id) && starts_with_one_of(storage_, id, code_blocks)
                 ? Ending::done
                 : Ending::block;
    case Name::hr: blocks_.write_rule(); return Ending::done;
    case Name::blockquote: blocks_.open_quote(); return Ending::container;
    default: blocks_.open_list(numbering_of(storage_, id)); return Ending::container;
  }
}

Converter::Ending Converter::enter_structure_in_cell(NodeId id) {
  const Name name = storage_.nodes[id].type.name();
  if (!lists.contains(name) && !dom::headings.contains(name) && name != Name::li &&
      name != Name::blockquote) {
    return Ending::block;
  }
  inlines_.begin_tag(name == Name::dir || name == Name::menu ? "ul" : storage_.names[name]);
  if (id == linked_heading_) inlines_.begin_link(heading_link_);
  return Ending::tag;
}

Converter::Ending Converter::enter_heading(NodeId id) {
  inlines_.begin_heading(heading_level(storage_, id));
  if (id == linked_heading_) inlines_.begin_link(heading_link_);
  heading_ = id;
  ++one_line_depth_;
  return Ending::heading;
}

// A heading starts a piece once it proves not to be empty.
void Converter::note_heading_text(std::string_view text) {
  if (pieces_.empty()) return;
  if (pieces_.back().heading != heading_) {
    pieces_.back().markdown = take_output();
    pieces_.push_back({.heading = heading_});
  }
  if (inlines_.owes_space()) pieces_.back().heading_text += ' ';
  pieces_.back().heading_text += text;
}

Converter::Ending Converter::enter_item(NodeId id) {
  const bool is_stray = !blocks_.is_in_list();
  if (is_stray) blocks_.open_implied_list();
  blocks_.start_item();
  if (const auto value = integer_attribute(storage_, id, Name::value))
    blocks_.set_item_number(*value);
  return is_stray ? Ending::container : Ending::item;
}

Converter::Ending Converter::enter_table(NodeId id) {
  if (is_layout_table(storage_, id)) return Ending::block;
  const Grid grid = tables_.form_table(id);
  if (grid.caption != no_node) convert(grid.caption);
  std::vector<std::string> contents;
  contents.reserve(grid.cells.size());
  for (const GridCell& cell : grid.cells) {
    inlines_.begin_cell();
    const std::size_t start = out_.size();
    convert_children(cell.element);
    inlines_.end_leaf();
    contents.emplace_back(out_.view(start));
    out_.truncate(start);
  }
  write_table(storage_, grid, contents, blocks_, out_);
  return Ending::done;
}

void Converter::add_code_block(NodeId pre) {
  const std::string text = code_text(boxes_, pre);
  std::string_view code = text;
  if (code.empty()) return;
  if (!is_on_one_line() && inlines_.context() == Context::paragraph) {
    return blocks_.write_code_block(code, language_of_code(storage_, pre));
  }
  while (!code.empty()) {
    const std::string_view line = code.substr(0, code.find_first_of("\n\r"));
    if (!ascii::is_all_whitespace(line)) {
      if (heading_ != no_node) note_heading_text(line);
      inlines_.add_code_line(ascii::trim_end(line));
    }
    add_boundary();
    code.remove_prefix(std::min(line.size() + 1, code.size()));
  }
}

}  // namespace hornbeam::extract::markdown
