#include "dom/edit_checks.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/ascii.hpp"
#include "base/words.hpp"
#include "dom/edit_log.hpp"
#include "dom/integration_points.hpp"
#include "dom/raw_text.hpp"
#include "encoding/validate.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::dom {
namespace {

/// The elements that some parser reads as text up to their end tag. For `noscript` that depends on
/// scripting, and for an SVG `style` or `title` on where it stands.
constexpr Name read_up_to_end_tag[] = {Name::iframe,   Name::noembed, Name::noframes,
                                       Name::noscript, Name::script,  Name::style,
                                       Name::textarea, Name::title,   Name::xmp};

std::string described(const Storage& storage, NodeId id) {
  const std::string name(detail::Access::node(storage, id).node_name());
  return storage.nodes[id].is_element() ? '<' + name + '>' : name;
}

[[noreturn]] void refuse_child(const Storage& storage, NodeId parent, NodeId child,
                               std::string_view reason) {
  throw EditError("cannot put " + described(storage, child) + " in " + described(storage, parent) +
                  ": " + std::string(reason));
}

void check_name(std::string_view name, std::string_view of_what, bool starts_well) {
  const auto is_forbidden = [](char c) {
    return static_cast<unsigned char>(c) <= ' ' ||
           std::string_view("\"'/<=>\x7F").find(c) != std::string_view::npos;
  };
  check_utf8(name);
  if (!starts_well || std::any_of(name.begin(), name.end(), is_forbidden)) {
    throw EditError('"' + std::string(name) + "\" is not a valid " + std::string(of_what) +
                    " name");
  }
}

NodeId parent_or_host(const Storage& storage, NodeId id) noexcept {
  const NodeId host = storage.template_host(id);
  return host != no_node ? host : storage.nodes[id].parent;
}

/// The node after `id` in the subtree of `top`, template contents included.
NodeId next_within(const Storage& storage, NodeId id, NodeId top) noexcept {
  if (storage.template_contents(id) != no_node) return storage.template_contents(id);
  if (storage.nodes[id].first_child != no_node) return storage.nodes[id].first_child;
  while (id != top && storage.nodes[id].next == no_node) id = parent_or_host(storage, id);
  return id != top ? storage.nodes[id].next : no_node;
}

/// An ancestor has at least as many nodes as it is far away, so this climbs no further than that.
bool is_within(const Storage& storage, NodeId id, NodeId top) noexcept {
  for (NodeId counted = top; id != no_node && counted != no_node;
       counted = next_within(storage, counted, top)) {
    if (id == top) return true;
    id = parent_or_host(storage, id);
  }
  return false;
}

/// Whether the parser would take the HTML element `child` of `parent` for a foreign one.
bool reads_as_foreign(const Storage& storage, NodeId parent, NodeId child) {
  const NodeRecord& holder = storage.nodes[parent];
  if (storage.nodes[child].html_name() == Name::none) return false;
  if (holder.type.ns() == Namespace::html) {  // A copy from the UI dialect has no namespaces.
    return storage.options.dialect != Dialect::ui &&
           (holder.is(Name::svg) || holder.is(Name::math));
  }
  if (is_annotation_xml(holder.type))
    return !is_html_annotation_encoding(storage.attribute(parent, Name::encoding).value_or(""));
  return !is_svg_integration_point(holder.type) && !is_mathml_text_integration_point(holder.type);
}

bool has_hazardous_end_tag(std::string_view text) noexcept {
  return text.find("</") != std::string_view::npos &&
         std::ranges::any_of(read_up_to_end_tag, [&](Name name) {
           return has_end_tag(text, standard_name_text(name));
         });
}

/// That no ancestor makes markup of `text`, the unescaped content of the comment or element `id`.
/// The ancestor `top` is taken to be a child of `new_parent`.
void check_ancestors(const Storage& storage, NodeId id, std::string_view text, NodeId top,
                     NodeId new_parent) {
  if (text.find('<') == std::string_view::npos) return;
  constexpr NameSet read_as_text{std::span(read_up_to_end_tag)};
  for (NodeId child = id, parent = no_node; child != no_node; child = parent) {
    parent = child == top ? new_parent : parent_or_host(storage, child);
    const Name name = storage.nodes[parent].type.name();
    if ((read_as_text.contains(name) && has_end_tag(text, storage.names[name])) ||
        (storage.nodes[id].is_element() && reads_as_foreign(storage, parent, child))) {
      refuse_child(storage, parent, id, "its text would be read as markup there");
    }
  }
}

void check_unescaped_text(Storage& storage, NodeId id, std::string_view text) {
  EditLog& log = begin_edit(storage);
  log.has_hazards = log.has_hazards || has_hazardous_end_tag(text);
  if (log.has_hazards) check_ancestors(storage, id, text, no_node, no_node);
}

void check_raw_text(Storage& storage, NodeId element, std::string_view text) {
  const std::string_view name = storage.names[storage.nodes[element].type.name()];
  if (!stays_in_raw_text(text, name)) {
    throw EditError("the text would break out of its " + described(storage, element) +
                    (name == "script" ? R"(: write "<\/script" and "<\!--" in strings)" : ""));
  }
  check_unescaped_text(storage, element, text);
}

/// Calls `visit(id)` for each child that the parent would have after `splice`.
template <class Visit>
void for_each_resulting_child(const Storage& storage, const Splice& splice, Visit visit) {
  const NodeId moved = splice.incoming.empty() ? no_node : splice.incoming.front();
  NodeId child = splice.replaces_all ? no_node : storage.nodes[splice.parent].first_child;
  for (;; child = storage.nodes[child].next) {
    if (child == splice.before) std::ranges::for_each(splice.incoming, visit);
    if (child == no_node) return;
    if (child != splice.outgoing && child != moved) visit(child);
  }
}

void check_resulting_raw_text(Storage& storage, const Splice& splice) {
  std::string text;
  for_each_resulting_child(storage, splice, [&](NodeId child) {
    if (storage.nodes[child].is_text()) text += storage.data(child);
  });
  check_raw_text(storage, splice.parent, text);
}

/// Whether the raw text of an element is sure to be read as before if `added` takes the place of
/// `removed` between two of its children. It looks only near them, so that a script can be built
/// from any number of pieces.
bool is_harmless(const Storage& storage, NodeId previous, NodeId next, std::string_view removed,
                 std::string_view added) {
  constexpr std::size_t reach = sizeof "</noscript>";
  std::string before;
  for (; previous != no_node && before.size() < reach;
       previous = storage.previous_sibling(previous)) {
    const std::string_view text = storage.data(previous);
    before.insert(0, text.substr(text.size() - std::min(reach, text.size())));
  }
  std::string after;
  for (; next != no_node && after.size() < reach; next = storage.nodes[next].next)
    after += storage.data(next).substr(0, reach);
  const bool any_tag_matters = storage.edit_log && storage.edit_log->has_hazards;
  return std::ranges::none_of(std::array{removed, added}, [&](std::string_view middle) {
    const std::string text = before + std::string(middle) + after;
    return has_hazardous_end_tag(text) || has_script_escape(text) ||
           (any_tag_matters && text.find('<') != std::string::npos);
  });
}

bool is_harmless(const Storage& storage, const Splice& splice) {
  if (splice.replaces_all) return false;
  std::string added;
  for (const NodeId child : splice.incoming) {
    if (storage.nodes[child].parent == splice.parent) return false;
    added += storage.data(child);
  }
  if (const NodeId old = splice.outgoing; old != no_node) {
    return is_harmless(storage, storage.previous_sibling(old), storage.nodes[old].next,
                       storage.data(old), added);
  }
  const NodeId previous = splice.before != no_node ? storage.previous_sibling(splice.before)
                                                   : storage.last_child(splice.parent);
  return added.empty() || is_harmless(storage, previous, splice.before, "", added);
}

// https://dom.spec.whatwg.org/#node-trees
void check_document_children(const Storage& storage, const Splice& splice) {
  bool has_element = false;
  bool has_doctype = false;
  for_each_resulting_child(storage, splice, [&](NodeId child) {
    const NodeKind kind = storage.nodes[child].kind();
    const bool is_doctype = kind == NodeKind::doctype;
    if (kind == NodeKind::text || (has_doctype && is_doctype) ||
        (has_element && (is_doctype || kind == NodeKind::element))) {
      refuse_child(storage, splice.parent, child,
                   "a document holds one doctype, then one element, and no text");
    }
    has_element = has_element || kind == NodeKind::element;
    has_doctype = has_doctype || is_doctype;
  });
}

void check_child(Storage& storage, const Splice& splice, NodeId child) {
  const NodeId parent = splice.parent;
  const NodeRecord& holder = storage.nodes[parent];
  const NodeKind kind = storage.nodes[child].kind();
  const auto refuse_if = [&](bool condition, std::string_view reason) {
    if (condition) refuse_child(storage, parent, child, reason);
  };
  const bool is_container = holder.is_element() || holder.kind() == NodeKind::document ||
                            holder.kind() == NodeKind::fragment;
  refuse_if(!is_container || is_void(storage, parent), "it can have no children");
  refuse_if(kind == NodeKind::document, "a document cannot be a child");
  refuse_if(kind == NodeKind::doctype && holder.kind() != NodeKind::document,
            "a doctype belongs in a document");
  refuse_if(kind != NodeKind::text && holds_only_text(storage, parent), "it holds only text");
  refuse_if(splice.may_cycle && is_within(storage, parent, child),
            "a node cannot be inside itself");

  EditLog& log = begin_edit(storage);
  log.has_hazards = log.has_hazards || reads_as_foreign(storage, parent, child);
  if (!log.has_hazards) return;
  for (NodeId id = child; id != no_node; id = next_within(storage, id, child)) {
    const Node node = detail::Access::node(storage, id);
    if (node.kind() == NodeKind::comment || holds_raw_text(storage, id)) {
      check_ancestors(storage, id, node.text_content(), child, parent);
    }
  }
}

}  // namespace

Storage& storage_to_edit(Node node) {
  if (!node) throw EditError("cannot edit with a null node");
  return detail::Access::storage(node);
}

void check_utf8(std::string_view text) {
  if (!is_all_ascii(text) && !encoding::is_valid_utf8(text))
    throw EditError("the text is not valid UTF-8");
}

void check_element_name(std::string_view name) {
  check_name(name, "element", !name.empty() && ascii::is_alpha(name.front()));
}

void check_attribute_name(std::string_view name) { check_name(name, "attribute", !name.empty()); }

void check_data(Storage& storage, NodeId id, std::string_view data) {
  const auto has = [data](std::string_view part) { return data.find(part) != data.npos; };
  const NodeRecord node = storage.nodes[id];
  check_utf8(data);
  if (node.kind() == NodeKind::comment) {
    // https://html.spec.whatwg.org/multipage/syntax.html#comments
    if (data.starts_with('>') || data.starts_with("->") || has("-->") || has("--!>")) {
      throw EditError(R"(a comment cannot hold "-->" or "--!>", or start with ">" or "->")");
    }
    check_unescaped_text(storage, id, data);
  } else if (node.kind() == NodeKind::processing_instruction) {
    if (has(">") || has("</")) throw EditError(R"(an instruction cannot hold ">" or "</")");
  } else if (holds_raw_text(storage, node.parent)) {
    if (node.previous == id) return check_raw_text(storage, node.parent, data);
    if (is_harmless(storage, storage.previous_sibling(id), node.next, storage.data(id), data))
      return;
    std::string text;
    for_each_resulting_child(storage, {.parent = node.parent}, [&](NodeId child) {
      text += child == id ? data : storage.data(child);
    });
    check_raw_text(storage, node.parent, text);
  }
}

void check_copies(Storage& storage, NodeId first, const Storage& from) {
  const bool is_alike = from.options.dialect == storage.options.dialect &&
                        from.options.scripting == storage.options.scripting;
  begin_edit(storage).has_hazards |= !is_alike || (from.edit_log && from.edit_log->has_hazards);
  for (NodeId id = first; !is_alike && id < storage.nodes.size(); ++id) {
    const NodeId parent = storage.nodes[id].parent;
    if (!storage.nodes[id].is_text() && holds_only_text(storage, parent)) {
      refuse_child(storage, parent, id, "it holds only text");
    }
    if (holds_raw_text(storage, id)) check_resulting_raw_text(storage, {.parent = id});
  }
}

void check_splice(Storage& storage, const Splice& splice) {
  for (const NodeId child : splice.incoming) check_child(storage, splice, child);
  const auto is_comment = [&](NodeId id) { return storage.nodes[id].kind() == NodeKind::comment; };
  if (storage.nodes[splice.parent].kind() == NodeKind::document &&
      storage.options.dialect == Dialect::standard &&
      !std::ranges::all_of(splice.incoming, is_comment)) {
    check_document_children(storage, splice);
  }
  if (holds_raw_text(storage, splice.parent) && !is_harmless(storage, splice))
    check_resulting_raw_text(storage, splice);
}

}  // namespace hornbeam::dom
