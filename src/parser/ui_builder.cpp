#include "parser/ui_builder.hpp"

#include <array>

#include "parser/tree_errors.hpp"

namespace hornbeam::parser {

using tokenizer::State;
using tokenizer::Token;

namespace {

// clang-format off
constexpr NameSet ui_phrasing_elements = {
    a, abbr, audio, b, bdi, bdo, br, button, canvas, cite, code, data, datalist, del, dfn, em, embed,
    i, iframe, img, input, ins, kbd, label, map, mark, meter, noscript, object, output, picture,
    progress, q, ruby, s, samp, script, select, slot, small, span, strong, sub, sup, svg, template_,
    textarea, time, u, var, video, wbr};

constexpr NameSet ui_elements = ui_phrasing_elements | dom::void_elements | dom::headings | NameSet{
    address, article, aside, blockquote, body, caption, colgroup, dd, details, dialog, div, dl, dt,
    fieldset, figcaption, figure, footer, form, head, header, hgroup, html, legend, li, main, menu,
    nav, ol, optgroup, option, p, path, pre, rp, rt, search, section, style, summary, table, tbody,
    td, tfoot, th, thead, title, tr, ul};

/// A row of the auto-closing table.
struct AutoClose {
  NameSet open;
  NameSet closed_by;
};

constexpr AutoClose auto_closing[] = {
    {{p}, dom::headings | NameSet{
        address, article, aside, blockquote, details, div, dl, fieldset, figcaption, figure, footer,
        form, header, hgroup, hr, main, menu, nav, ol, p, pre, section, table, ul}},
    {{li}, {li}},
    {{dt, dd}, {dt, dd}},
    {{thead}, {tbody, tfoot}},
    {{tbody}, {thead, tbody, tfoot}},
    {{tfoot}, {tbody}},
    {{tr}, {tr}},
    {{th, td}, {th, td, tr}},
    {{option}, {option, optgroup}},
    {{optgroup}, {optgroup}},
    {{rt, rp}, {rt, rp}},
};
// clang-format on

/// The same table by tag, with a bit for each row.
struct AutoCloseRows {
  std::uint16_t is_in = 0;
  std::uint16_t closes = 0;
};

constexpr auto auto_close_rows = [] {
  std::array<AutoCloseRows, dom::tag_count + 1> rows{};
  for (std::uint32_t tag = 0; tag < dom::tag_count; ++tag) {
    for (std::size_t row = 0; row < std::size(auto_closing); ++row) {
      if (auto_closing[row].open.contains(Name{tag})) rows[tag].is_in |= 1U << row;
      if (auto_closing[row].closed_by.contains(Name{tag})) rows[tag].closes |= 1U << row;
    }
  }
  return rows;
}();

constexpr State content_state(Name element) noexcept {
  if (element == script) return State::script_data;
  if (element == style) return State::rawtext;
  return element == textarea || element == title ? State::rcdata : State::data;
}

}  // namespace

UiBuilder::UiBuilder(dom::Storage& storage, tokenizer::Tokenizer& source)
    : storage_(storage), tokenizer_(source) {
  for (const std::string& custom : storage.options.custom_elements) {
    const Name element = storage.names.intern(ascii::to_lower(custom));
    state_of(element).is_custom = !ui_elements.contains(element);
  }
  const Name context = dom::find_standard_name(ascii::to_lower(storage.fragment_context));
  source.set_state(content_state(context));
  stack_.reserve(32);
  stack_.emplace_back() = {dom::root_node, Name::none, 0,
                           context == pre || content_state(context) != State::data};
}

[[gnu::flatten]] void UiBuilder::run(tokenizer::Input input) { tokenizer_.run(*this, input); }

State UiBuilder::start_tag(const Token& token) {
  const Name tag = token.name;
  if ((tag == body && (top_level_body_ != no_node || names_[index_of(body)].open_count != 0)) ||
      (tag == html && (has_top_level_html_ || names_[index_of(html)].open_count != 0))) {
    return State::data;
  }
  const AutoCloseRows rows = auto_close_rows[std::min(index_of(tag), dom::tag_count)];
  while ((current().closable & rows.closes) != 0) pop();

  const NodeId node = insert_element(token);
  if (token.self_closing || dom::void_elements.contains(tag)) return State::data;
  const State state = content_state(tag);
  const Open parent = current();
  const auto closable =
      static_cast<std::uint16_t>(rows.is_in != 0 ? rows.is_in | parent.closable : 0);
  stack_.emplace_back() = {node, tag, closable,
                           parent.keeps_whitespace || tag == pre || state != State::data};
  ++state_of(tag).open_count;
  return state;
}

// Gives `no_node` if the element is dropped.
NodeId UiBuilder::insert_element(const Token& token) {
  const NodeId parent = current().node;
  if (parent == no_node) return no_node;
  if (!ui_elements.contains(token.name) && !state_of(token.name).is_custom) {
    if (storage_.options.diagnostics) {
      report_tree_error(storage_, error::unknown_element, token, parent);
    }
    return no_node;
  }
  if (whitespace_.size() != 0) {
    settle_whitespace(is_phrasing(token.name) &&
                      is_phrasing(storage_.nodes[storage_.last_child(parent)].type.name()));
  }
  const NodeId node =
      storage_.append_new(parent, NodeType::element(token.name), token.payload, token.begin);
  if (parent == dom::root_node) {
    if (token.name == html) has_top_level_html_ = true;
    if (token.name == body) top_level_body_ = node;
  }
  return node;
}

void UiBuilder::end_tag(const Token& token) {
  if (state_of(token.name).open_count == 0) return;
  while (current().name != token.name) pop();
  pop();
}

void UiBuilder::text(const Token& token) {
  const Open& parent = current();
  if (parent.node == no_node) return;
  if (parent.keeps_whitespace || !ascii::is_all_whitespace(storage_.strings[token.payload]) ||
      storage_.nodes[storage_.last_child(parent.node)].is_text()) {
    settle_whitespace(true);
    append_text(token.payload, token.begin);
  } else {
    whitespace_.emplace_back() = {token.payload, token.begin};
  }
}

// Comments, instructions, doctypes and NUL are dropped.
void UiBuilder::other(const Token& token) {
  if (token.is_text()) text(token);
  if (token.is_end_of_file() && storage_.fragment_context.empty()) gather_under_body();
}

void UiBuilder::append_text(dom::Span characters, std::uint32_t begin) {
  const NodeId parent = current().node;
  const NodeId last = storage_.last_child(parent);
  if (storage_.nodes[last].is_text()) return storage_.append_data(last, characters);
  storage_.append_new(parent, NodeType::of(NodeKind::text), characters, begin);
}

void UiBuilder::settle_whitespace(bool keep) {
  if (keep) {
    for (const Piece& piece : std::span(whitespace_.data(), whitespace_.size()))
      append_text(piece.characters, piece.begin);
  }
  whitespace_.set_size(0);
}

void UiBuilder::pop() {
  if (current().node != no_node) whitespace_.set_size(0);
  --names_[index_of(current().name)].open_count;
  stack_.set_size(stack_.size() - 1);
}

// Several top-level nodes go into the `body` among them, or else into a new one.
[[gnu::noinline]] void UiBuilder::gather_under_body() {
  const NodeId first = storage_.nodes[dom::root_node].first_child;
  if (storage_.nodes[first].next == no_node) return;
  const NodeId holder = top_level_body_ != no_node
                            ? top_level_body_
                            : storage_.create(NodeType::element(body), {}, dom::no_offset);
  if (holder == top_level_body_) {
    while (const NodeId child = storage_.nodes[holder].first_child) {
      storage_.detach(child);
      storage_.insert_before(dom::root_node, child, holder);
    }
    storage_.detach(holder);
  }
  while (const NodeId child = storage_.nodes[dom::root_node].first_child) {
    storage_.detach(child);
    const NodeId last = storage_.last_child(holder);
    if (storage_.nodes[child].is_text() && storage_.nodes[last].is_text()) {
      storage_.append_data(last, storage_.nodes[child].payload);
    } else {
      storage_.append_child(holder, child);
    }
  }
  storage_.append_child(dom::root_node, holder);
}

UiBuilder::NameState& UiBuilder::state_of(Name element) {
  names_.make_room_for(index_of(element));
  return names_[index_of(element)];
}

bool UiBuilder::is_phrasing(Name element) {
  return ui_phrasing_elements.contains(element) ||
         (state_of(element).is_custom && !dom::block_elements.contains(element));
}

}  // namespace hornbeam::parser
