// The insertions that nearly every token makes, inline in the modes. insertion.cpp has the rest.
// https://html.spec.whatwg.org/multipage/parsing.html#creating-and-inserting-nodes
#pragma once

#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

inline void TreeBuilder::insert_node(NodeId node) {
  if (inserts_plainly()) [[likely]] {
    storage_.append_child(stack_.current().container, node);
  } else {
    insert_at(appropriate_place(stack_.top()), node);
  }
}

// https://html.spec.whatwg.org/multipage/parsing.html#insert-a-foreign-element
inline NodeId TreeBuilder::insert_element(const Token& token, Namespace ns) {
  const NodeType element = NodeType::element(token.name, ns);
  const NodeId node = storage_.create(element, token.payload, token.begin);
  insert_node(node);
  stack_.push(node, node, element);
  return node;
}

// Inserts the element, pops it at once, and acknowledges the self-closing flag.
inline void TreeBuilder::insert_void_element(Token& token) {
  insert_node(storage_.create(NodeType::element(token.name), token.payload, token.begin));
  token.self_closing = false;
}

// https://html.spec.whatwg.org/multipage/parsing.html#insert-a-character
inline void TreeBuilder::insert_text(const Token& token) {
  const NodeId parent = stack_.current().container;
  if (!inserts_plainly() || storage_.nodes[storage_.last_child(parent)].is_text()) [[unlikely]] {
    return insert_text_at(appropriate_place(stack_.top()), token);
  }
  storage_.append_child(parent,
                        storage_.create(NodeType::of(NodeKind::text), token.payload, token.begin));
}

template <class Handle>
bool TreeBuilder::consume_whitespace(Token& token, Handle handle) {
  if (!token.is_text()) return false;
  const std::size_t length =
      token.payload.size - ascii::trim_start(storage_.strings[token.payload]).size();
  if (length != 0) handle(take_prefix(token, length));
  return token.payload.size == 0;
}

}  // namespace hornbeam::parser
