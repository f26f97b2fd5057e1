// The public ways to write a tree.
#include "hornbeam/file.hpp"
#include "hornbeam/format.hpp"
#include "serialize/formats.hpp"
#include "serialize/markup_writer.hpp"

namespace hornbeam {
namespace {

std::string write_markup(Node node, serialize::Fidelity fidelity, std::string_view prefix) {
  if (!node) return {};
  const dom::NodeId id = detail::Access::id(node);
  serialize::MarkupWriter writer(detail::Access::storage(node), fidelity, id);
  writer.out() << prefix;
  writer.write_node(id);
  return writer.take();
}

}  // namespace

std::string Node::to_html() const { return write_markup(*this, serialize::Fidelity::standard, ""); }

std::string Node::inner_html() const {
  if (!*this) return {};
  serialize::MarkupWriter writer(detail::Access::storage(*this), serialize::Fidelity::standard,
                                 id_);
  writer.write_children(id_);
  return writer.take();
}

std::string Document::to_html() const {
  return write_markup(root(), serialize::Fidelity::standard, serialize::document_prefix(*storage_));
}

std::optional<std::string> Document::node_to_html(const std::vector<std::size_t>& path) const {
  Node node = root();
  for (std::size_t index : path) {
    for (node = node.first_child(); node && index != 0; --index) node = node.next_sibling();
  }
  return node ? std::optional(node.to_html()) : std::nullopt;
}

void Document::save(const std::filesystem::path& path) const {
  write_file(path, format(root(), Format::html));
}

std::string format(Node node, Format as) {
  if (!node) return {};
  const dom::Storage& storage = detail::Access::storage(node);
  const dom::NodeId id = detail::Access::id(node);
  switch (as) {
    case Format::html: break;
    case Format::pretty: return serialize::to_pretty_html(storage, id);
    case Format::tree: return serialize::to_outline(storage, id, false);
    case Format::colored_tree: return serialize::to_outline(storage, id, true);
    case Format::json: return serialize::to_json(storage, id);
    case Format::html5lib: return serialize::to_html5lib_dump(storage, id);
  }
  return write_markup(node, serialize::Fidelity::reads_back,
                      id == dom::root_node ? serialize::document_prefix(storage) : "");
}

}  // namespace hornbeam
