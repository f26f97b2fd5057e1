// Creating, inserting and removing nodes. https://dom.spec.whatwg.org/#mutation-algorithms
#include "dom/edit_tree.hpp"

#include <string>
#include <vector>

#include "base/ascii.hpp"
#include "dom/edit_checks.hpp"
#include "dom/edit_log.hpp"
#include "dom/landmarks.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam {
namespace dom {
namespace {

using detail::Access;

std::vector<NodeId> children_of(const Storage& storage, NodeId parent) {
  std::vector<NodeId> children;
  for (NodeId id = storage.nodes[parent].first_child; id != no_node; id = storage.nodes[id].next) {
    children.push_back(id);
  }
  return children;
}

NodeId create_detached(Storage& storage, NodeType type) {
  begin_edit(storage);
  storage.in_order = false;
  return storage.create_element(type, {}, no_offset);
}

NodeId create_with_data(Storage& storage, NodeKind kind, std::string_view data) {
  const NodeId id = create_detached(storage, NodeType::of(kind));
  check_data(storage, id, data);
  storage.nodes[id].payload = storage.strings.add(data);
  return id;
}

/// A document or fragment is copied as a fragment. Storage expects a `template` before each.
NodeId copy_unchecked(Storage& storage, const Storage& from, NodeId id) {
  const NodeKind kind = from.nodes[id].kind();
  if (kind != NodeKind::document && kind != NodeKind::fragment) {
    return storage.copy_subtree(from, id);
  }
  const NodeId host = create_detached(storage, NodeType::element(Name::template_));
  if (storage.template_contents(host) == no_node) {
    create_detached(storage, NodeType::of(NodeKind::fragment));
  }
  const NodeId fragment = host + 1;
  for (const NodeId child : children_of(from, id)) {
    storage.append_child(fragment, storage.copy_subtree(from, child));
  }
  return fragment;
}

NodeId copy_into(Storage& storage, const Storage& from, NodeId id) {
  begin_edit(storage);
  const auto first = static_cast<NodeId>(storage.nodes.size());
  const NodeId copy = copy_unchecked(storage, from, id);
  check_copies(storage, first, from);
  return copy;
}

/// `node` as a node of `storage`: itself, or a copy if it belongs to another document.
NodeId adopt(Storage& storage, Node node) {
  const Storage& from = storage_to_edit(node);
  if (&from == &storage) return Access::id(node);
  if (node.kind() == NodeKind::document) throw EditError("a document cannot be a child");
  return copy_into(storage, from, Access::id(node));
}

void apply(Storage& storage, const Splice& splice) {
  begin_edit(storage).is_restructured = true;
  storage.in_order = false;
  if (splice.replaces_all) storage.remove_children(splice.parent);
  if (splice.outgoing != no_node) storage.detach(splice.outgoing);
  for (const NodeId child : splice.incoming) {
    storage.detach(child);
    storage.insert_before(splice.parent, child, splice.before);
  }
  note_insertion(storage, splice.incoming);
}

/// Taking text out of a script joins what stood on either side of it.
void check_departure(Storage& storage, NodeId id, NodeId new_parent) {
  const NodeId parent = storage.nodes[id].parent;
  if (parent != new_parent) check_splice(storage, {.parent = parent, .outgoing = id});
}

void check_and_apply(Storage& storage, const Splice& splice) {
  if (splice.incoming.size() == 1) check_departure(storage, splice.incoming[0], splice.parent);
  check_splice(storage, splice);
  apply(storage, splice);
}

/// Completes `place` with `node`, or with its children if it is a fragment, and applies it.
Node insert(Storage& storage, Splice place, Node node) {
  const NodeId id = adopt(storage, node);
  const bool is_fragment = storage.nodes[id].kind() == NodeKind::fragment;
  if (is_fragment && id == place.parent) throw EditError("a node cannot be inside itself");
  const auto children = is_fragment ? children_of(storage, id) : std::vector<NodeId>();
  place.incoming = is_fragment ? std::span(children) : std::span(&id, 1);
  if (place.before == id) place.before = storage.nodes[id].next;
  check_and_apply(storage, place);
  return Access::node(storage, id);
}

Splice at_end_of(Node parent) {
  return {.parent = storage_to_edit(parent).container(Access::id(parent))};
}

Splice right_after(Node sibling) {
  const NodeRecord& record = storage_to_edit(sibling).nodes[Access::id(sibling)];
  if (record.parent == no_node) throw EditError("the node has no parent");
  return {.parent = record.parent, .before = record.next};
}

Splice in_place_of(Node old) {
  Splice place = right_after(old);
  place.outgoing = Access::id(old);
  return place;
}

}  // namespace

void replace_children_with_copies(Storage& storage, NodeId parent, const Storage& fragment) {
  begin_edit(storage);
  std::vector<NodeId> copies = children_of(fragment, root_node);
  for (NodeId& id : copies) id = storage.copy_subtree(fragment, id);
  check_and_apply(storage,
                  {.parent = storage.container(parent), .incoming = copies, .replaces_all = true});
}

}  // namespace dom

using detail::Access;

Node Node::append(Node child) const {
  return dom::insert(dom::storage_to_edit(*this), dom::at_end_of(*this), child);
}

Node Node::prepend(Node child) const {
  dom::Splice place = dom::at_end_of(*this);
  place.before = tree_->nodes[place.parent].first_child;
  return dom::insert(Access::storage(*this), place, child);
}

Node Node::before(Node sibling) const {
  dom::Splice place = dom::right_after(*this);
  place.before = id_;
  return dom::insert(Access::storage(*this), place, sibling);
}

Node Node::after(Node sibling) const {
  return dom::insert(dom::storage_to_edit(*this), dom::right_after(*this), sibling);
}

Node Node::replace_with(Node replacement) const {
  return dom::insert(dom::storage_to_edit(*this), dom::in_place_of(*this), replacement);
}

Node Node::wrap(Node wrapper) const {
  dom::Storage& storage = dom::storage_to_edit(*this);
  if (!wrapper.is_element()) throw EditError("a wrapper must be an element");
  if (kind() == NodeKind::fragment) throw EditError("a fragment cannot be wrapped");
  if (wrapper == *this) throw EditError("a node cannot be inside itself");
  const detail::NodeId id = dom::adopt(storage, wrapper);
  wrapper = Access::node(storage, id);

  // Each step is checked in the tree that the one before it leaves, so a refusal undoes them.
  const Node old_parent = wrapper.parent();
  const dom::Splice old_place{old_parent.id_, {&id, 1}, wrapper.next_sibling().id_};
  const Node own_parent = parent();
  if (own_parent) replace_with(wrapper);
  try {
    dom::insert(storage, {.parent = storage.container(id), .may_cycle = !own_parent}, *this);
  } catch (const EditError&) {
    if (own_parent) {
      dom::apply(storage, {own_parent.id_, {&id_, 1}, id});
      storage.detach(id);
      if (old_parent) dom::apply(storage, old_place);
    }
    throw;
  }
  return wrapper;
}

void Node::remove() const {
  dom::Storage& storage = dom::storage_to_edit(*this);
  if (parent()) dom::check_and_apply(storage, dom::in_place_of(*this));
}

void Node::unwrap() const {
  dom::Storage& storage = dom::storage_to_edit(*this);
  if (!is_element()) throw EditError("only an element can be unwrapped");
  dom::Splice place = dom::in_place_of(*this);
  const auto children = dom::children_of(storage, storage.container(id_));
  place.incoming = children;
  place.may_cycle = false;
  dom::check_and_apply(storage, place);
}

Node Node::clone() const {
  dom::Storage& storage = dom::storage_to_edit(*this);
  return at(dom::copy_into(storage, storage, id_));
}

void Node::set_text(std::string_view text) const {
  dom::Storage& storage = dom::storage_to_edit(*this);
  if (is_text() || kind() == NodeKind::comment || kind() == NodeKind::processing_instruction) {
    if (text == data()) return;
    dom::check_data(storage, id_, text);
    const detail::Span stored = storage.strings.add(text);
    dom::begin_change(storage, id_);
    storage.nodes[id_].payload = stored;
    return;
  }
  if (kind() == NodeKind::doctype) throw EditError("a doctype has no text");
  const detail::NodeId child = dom::create_with_data(storage, NodeKind::text, text);
  dom::check_and_apply(storage, {.parent = storage.container(id_),
                                 .incoming = {&child, text.empty() ? 0U : 1U},
                                 .replaces_all = true});
}

Node Document::create_element(std::string_view name, Namespace ns) {
  dom::check_element_name(name);
  // As in the parser, the UI dialect has no namespaces, and `svg` and `math` are never HTML's.
  const std::string lower = ascii::to_lower(name);
  if (lower == "svg" && ns == Namespace::html) ns = Namespace::svg;
  if (lower == "math" && ns == Namespace::html) ns = Namespace::mathml;
  if (options().dialect == Dialect::ui) ns = Namespace::html;
  dom::Name interned = storage_->names.intern(lower);
  if (ns == Namespace::svg) interned = dom::adjust_svg_tag_name(interned);
  return Access::node(*storage_,
                      dom::create_detached(*storage_, detail::NodeType::element(interned, ns)));
}

Node Document::create_text(std::string_view text) {
  return Access::node(*storage_, dom::create_with_data(*storage_, NodeKind::text, text));
}

Node Document::create_comment(std::string_view text) {
  return Access::node(*storage_, dom::create_with_data(*storage_, NodeKind::comment, text));
}

Node Document::import_node(Node node) {
  return Access::node(*storage_,
                      dom::copy_into(*storage_, dom::storage_to_edit(node), Access::id(node)));
}

}  // namespace hornbeam
