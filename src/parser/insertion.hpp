// The insertions that nearly every token makes, inline in the modes. insertion.cpp has the rest.
// https://html.spec.whatwg.org/multipage/parsing.html#creating-and-inserting-nodes
#pragma once

#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

[[gnu::always_inline]] inline NodeId TreeBuilder::insert_node(NodeType node_type,
                                                              const Token& token) {
  if (!inserts_plainly()) [[unlikely]] {
    return insert_node_at(appropriate_place(stack_.top()), node_type, token);
  }
  return storage_.append_new(stack_.current().container, node_type, token.payload, token.begin);
}

// https://html.spec.whatwg.org/multipage/parsing.html#insert-a-foreign-element
[[gnu::always_inline]] inline NodeId TreeBuilder::insert_element(const Token& token, Namespace ns) {
  const NodeType element = NodeType::element(token.name, ns);
  const NodeId node = insert_node(element, token);
  stack_.push(node, node, element);
  return node;
}

// https://html.spec.whatwg.org/multipage/parsing.html#insert-a-character
[[gnu::always_inline]] inline void TreeBuilder::insert_text(const Token& token) {
  const NodeId parent = stack_.current().container;
  if (!inserts_plainly() || storage_.nodes[storage_.last_child(parent)].is_text()) [[unlikely]] {
    return insert_text_anywhere(Token(token));  // A copy, so that `token` can stay in registers.
  }
  storage_.append_new(parent, NodeType::of(NodeKind::text), token.payload, token.begin);
}

template <class Handle>
bool TreeBuilder::consume_whitespace(Token& token, Handle handle) {
  if (!token.is_text()) return false;
  const std::size_t length =
      token.payload.size - ascii::trim_start(storage_.strings[token.payload]).size();
  const bool is_all = length == token.payload.size;
  if (is_all) {
    handle(token);
  } else if (length != 0) {
    handle(take_prefix(token, length));
  }
  return is_all;
}

}  // namespace hornbeam::parser
