// https://html.spec.whatwg.org/multipage/parsing.html#creating-and-inserting-nodes
#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

// https://html.spec.whatwg.org/multipage/parsing.html#appropriate-place-for-inserting-a-node
InsertionPlace TreeBuilder::appropriate_place(Slot target_slot) const {
  return foster_parenting_ && stack_[target_slot].is_in(table_structure)
             ? foster_place()
             : place_inside(target_slot);
}

// https://html.spec.whatwg.org/multipage/parsing.html#foster-parent
InsertionPlace TreeBuilder::foster_place() const {
  storage_.in_order = false;
  const Slot last = stack_.find(table, template_, html);
  if (!stack_[last].is(table)) return place_inside(last);
  const NodeId parent = storage_.nodes[stack_[last].node].parent;
  if (parent == no_node) return place_inside(stack_.below(last));
  return {parent, stack_[last].node};
}

InsertionPlace TreeBuilder::place_inside(Slot slot) const {
  const OpenElement& element = stack_[slot];
  return element.container != no_node ? InsertionPlace{element.container}
                                      : rare_->patches.place(element.node);
}

void TreeBuilder::insert_at(InsertionPlace place, NodeId node) {
  storage_.insert_before(place.parent, node, place.before);
}

NodeId TreeBuilder::insert_node_at(InsertionPlace place, NodeType node_type, const Token& token) {
  const NodeId node = storage_.create(node_type, token.payload, token.begin);
  insert_at(place, node);
  return node;
}

// Inserts the element, pops it at once, and acknowledges the self-closing flag.
void TreeBuilder::insert_void_element(Token& token) {
  insert_node(NodeType::element(token.name), token);
  token.self_closing = false;
}

NodeId TreeBuilder::insert_implied_element(Name element) {
  return insert_element(
      {.kind = Token::Kind::start_tag, .name = element, .payload = {}, .begin = dom::no_offset});
}

// `token` is null for an implied root.
void TreeBuilder::insert_root(const Token* token) {
  const NodeType element = NodeType::element(html);
  const NodeId node = token != nullptr ? storage_.create(element, token->payload, token->begin)
                                       : storage_.create(element, {}, dom::no_offset);
  storage_.append_child(dom::root_node, node);
  stack_.push(node, node, element);
}

void TreeBuilder::insert_text_anywhere(const Token& token) {
  const InsertionPlace place = appropriate_place(stack_.top());
  const NodeId previous = place.before != no_node ? storage_.previous_sibling(place.before)
                                                  : storage_.last_child(place.parent);
  if (storage_.nodes[previous].is_text()) {
    storage_.append_data(previous, token.payload);
  } else {
    insert_node_at(place, NodeType::of(NodeKind::text), token);
  }
}

// https://html.spec.whatwg.org/multipage/parsing.html#insert-a-comment
// `parent` is `no_node` for the appropriate place.
TreeBuilder::Step TreeBuilder::append_comment(NodeId parent, const Token& token) {
  const bool is_comment = token.kind == Token::Kind::comment;
  const NodeId node = insert_node_at(
      parent != no_node ? InsertionPlace{parent} : appropriate_place(stack_.top()),
      NodeType::of(is_comment ? NodeKind::comment : NodeKind::processing_instruction, token.name),
      token);
  if (!is_comment) rare().patches.instruction_inserted(node);
  return Step::done;
}

TreeBuilder::Step TreeBuilder::insert_comment(const Token& token) {
  return append_comment(no_node, token);
}

// Adds the attributes of a second `<html>` or `<body>` that the element lacks.
void TreeBuilder::merge_attributes(NodeId element, const Token& token) {
  auto& merged = rare().merged_attributes;
  if (merged.emplace(element, Name::none).second) {
    for (const dom::AttributeRecord& own : storage_.attributes(element)) {
      merged.emplace(element, own.name);
    }
  }
  for (std::uint32_t index = 0; index < token.payload.size; ++index) {
    const dom::AttributeRecord attribute = storage_.attributes(token.payload)[index];
    if (merged.emplace(element, attribute.name).second) {
      storage_.append_attribute(element, attribute);
    }
  }
}

// https://html.spec.whatwg.org/multipage/parsing.html#generic-raw-text-element-parsing-algorithm
TreeBuilder::Step TreeBuilder::parse_generic_text(const Token& token, State state) {
  insert_element(token);
  next_tokenizer_state_ = state;
  original_mode_ = mode_;
  return switch_to(Mode::text);
}

bool TreeBuilder::is_whitespace(dom::Span characters) const noexcept {
  return ascii::is_all_whitespace(storage_.strings[characters]);
}

// Splits a text token. In the source each character of the prefix may be CRLF or a reference.
Token TreeBuilder::take_prefix(Token& token, std::size_t length) const noexcept {
  Token prefix = token;
  prefix.payload.size = static_cast<std::uint32_t>(length);
  token.payload.start += prefix.payload.size;
  token.payload.size -= prefix.payload.size;
  if (token.payload.size == 0) {
    token.begin = token.end;
  } else if (dom::Strings::in_source(prefix.payload)) {
    token.begin += prefix.payload.size;
  } else {
    token.begin = tokenizer_.skip_decoded_bytes(token.begin, length);
  }
  prefix.end = token.begin;
  return prefix;
}

bool TreeBuilder::skip_whitespace(Token& token) {
  return consume_whitespace(token, [](const Token&) {});
}

bool TreeBuilder::insert_whitespace(Token& token) {
  return consume_whitespace(token, [this](const Token& spaces) { insert_text(spaces); });
}

bool TreeBuilder::process_whitespace_in_body(Token& token) {
  return consume_whitespace(token, [this](const Token& spaces) { in_body_text(spaces); });
}

}  // namespace hornbeam::parser
