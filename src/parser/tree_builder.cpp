// How tokens reach the insertion modes.
#include "parser/tree_builder.hpp"

#include "hornbeam/error.hpp"

namespace hornbeam::parser {
namespace {

NodeType parse_fragment_context(dom::Storage& storage) {
  // The usual context, a standard name, needs no closer look.
  Name local = dom::find_standard_name(storage.fragment_context);
  if (local != Name::none && index_of(local) < dom::tag_count && local != svg && local != math) {
    return NodeType::element(local);
  }

  const std::string context = ascii::to_lower(storage.fragment_context);
  std::string_view rest = context;
  const std::string_view first = ascii::take_word(rest);
  const std::string_view second = ascii::take_word(rest);
  const bool is_foreign = first == "svg" || first == "math";
  if (first.empty() || !ascii::is_alpha(first[0]) || !ascii::is_all_whitespace(rest) ||
      (!second.empty() && !is_foreign)) {
    throw Error("'" + storage.fragment_context +
                "' is not a fragment context; give a tag name such as 'tr' or 'svg path'");
  }
  local = storage.names.intern(second.empty() ? first : second);
  if (first == "svg") return NodeType::element(dom::adjust_svg_tag_name(local), Namespace::svg);
  return NodeType::element(local, is_foreign ? Namespace::mathml : Namespace::html);
}

State initial_tokenizer_state(const OpenElement& context, bool scripting) noexcept {
  if (context.is(title, textarea)) return State::rcdata;
  if (context.is(style, xmp, iframe, noembed, noframes)) return State::rawtext;
  if (context.is(noscript) && scripting) return State::rawtext;
  if (context.is(script)) return State::script_data;
  return context.is(plaintext) ? State::plaintext : State::data;
}

}  // namespace

TreeBuilder::TreeBuilder(dom::Storage& storage, tokenizer::Tokenizer& source)
    : storage_(storage),
      tokenizer_(source),
      reports_errors_(storage.options.diagnostics),
      formatting_(storage) {
  if (!storage.fragment_context.empty()) start_fragment();
}

// https://html.spec.whatwg.org/multipage/parsing.html#html-fragment-parsing-algorithm
// The fragment itself stands in for the `html` element whose children the standard returns.
void TreeBuilder::start_fragment() {
  context_ = {dom::root_node, dom::root_node, parse_fragment_context(storage_)};
  tokenizer_.set_state(initial_tokenizer_state(context_, storage_.options.scripting));
  stack_.push(dom::root_node, dom::root_node, NodeType::element(html));
  if (context_.is(template_)) template_modes_.push_back(Mode::in_template);
  if (context_.is(form)) form_element_ = context_.node;
  reset_insertion_mode();
}

void TreeBuilder::describe_context(bool is_in_form, std::string_view encoding_attribute) {
  if (is_in_form) form_element_ = context_.node;
  note_html_annotation(context_.node, encoding_attribute);
}

TreeBuilder::RareState& TreeBuilder::rare() {
  if (!rare_) rare_ = std::make_unique<RareState>(storage_, stack_);
  return *rare_;
}

void TreeBuilder::run(tokenizer::Input input) { tokenizer_.run(*this, input); }

void TreeBuilder::other(Token& token) {
  if (std::exchange(skips_newline_, false) && token.is_text() &&
      storage_.strings[token.payload].starts_with('\n')) {
    take_prefix(token, 1);
    if (token.payload.size == 0) return;
  }
  process(token);
}

// https://html.spec.whatwg.org/multipage/parsing.html#tree-construction-dispatcher
void TreeBuilder::process(Token& token) {
  const bool is_foreign = !adjusted_current_node().is_html() && is_for_foreign_content(token);
  if (is_foreign && in_foreign_content(token) == Step::done) return;
  while (process_in_current_mode(token) == Step::reprocess) {
  }
}

TreeBuilder::Step TreeBuilder::process_in_current_mode(Token& token) {
  switch (mode_) {
    case Mode::initial: return initial(token);
    case Mode::before_html: return before_html(token);
    case Mode::before_head: return before_head(token);
    case Mode::in_head: return in_head(token);
    case Mode::in_head_noscript: return in_head_noscript(token);
    case Mode::after_head: return after_head(token);
    case Mode::in_body: return in_body(token);
    case Mode::text: return in_text(token);
    case Mode::in_table: return in_table(token);
    case Mode::in_table_text: return in_table_text(token);
    case Mode::in_caption: return in_caption(token);
    case Mode::in_column_group: return in_column_group(token);
    case Mode::in_table_body: return in_table_body(token);
    case Mode::in_row: return in_row(token);
    case Mode::in_cell: return in_cell(token);
    case Mode::in_template: return in_template(token);
    case Mode::after_body: return after_body(token);
    case Mode::in_frameset: return in_frameset(token);
    case Mode::after_frameset: return after_frameset(token);
    case Mode::after_after_body: return after_after_body(token);
    case Mode::after_after_frameset: break;
  }
  return after_after_frameset(token);
}

// https://html.spec.whatwg.org/multipage/parsing.html#reset-the-insertion-mode-appropriately
void TreeBuilder::reset_insertion_mode() {
  const Slot slot = stack_.holds_only_root()
                        ? OpenElements::root
                        : stack_.find(td, th, tr, tbody, thead, tfoot, caption, colgroup, table,
                                      template_, head, body, frameset, html);
  const bool is_context = is_fragment() && slot == OpenElements::root;
  const OpenElement& node = is_context ? context_ : stack_[slot];
  mode_ = [&] {
    if (node.is(td, th) && !is_context) return Mode::in_cell;
    if (node.is(tr)) return Mode::in_row;
    if (node.is(tbody, thead, tfoot)) return Mode::in_table_body;
    if (node.is(caption)) return Mode::in_caption;
    if (node.is(colgroup)) return Mode::in_column_group;
    if (node.is(table)) return Mode::in_table;
    if (node.is(template_)) return template_modes_.back();
    if (node.is(head) && !is_context) return Mode::in_head;
    if (node.is(frameset)) return Mode::in_frameset;
    if (node.is(html)) return head_element_ == no_node ? Mode::before_head : Mode::after_head;
    return Mode::in_body;
  }();
}

// https://html.spec.whatwg.org/multipage/parsing.html#stop-parsing
TreeBuilder::Step TreeBuilder::stop_parsing() {
  stack_.pop_through(OpenElements::root);
  return Step::done;
}

TreeBuilder::Step TreeBuilder::ignore(const Token& token) {
  if (token.is_doctype()) {
    report(error::misplaced_doctype, token);
  } else if (!token.is_null()) {  // The tokenizer has reported that one.
    report(token.is_end() ? error::stray_end_tag : error::ignored, token);
  }
  return Step::done;
}

TreeBuilder::Step TreeBuilder::ignore_up_to_whitespace(Token& token) {
  if (!token.is_text()) return ignore(token);
  const std::string_view characters = storage_.strings[token.payload];
  ignore(take_prefix(token,
                     std::ranges::find_if(characters, ascii::is_whitespace) - characters.begin()));
  return token.payload.size == 0 ? Step::done : Step::reprocess;
}

}  // namespace hornbeam::parser
