// Reading a node and its attributes.
#include "hornbeam/node.hpp"

#include "base/ascii.hpp"
#include "dom/namespaces.hpp"
#include "dom/storage.hpp"
#include "dom/walk.hpp"

namespace hornbeam {

using detail::Access;
using dom::Name;

namespace {

std::string_view doctype_field(Node node, Name field) noexcept {
  if (node.kind() != NodeKind::doctype) return {};
  return Access::storage(node).attribute(Access::id(node), field).value_or("");
}

}  // namespace

Tag Node::tag() const noexcept {
  const detail::NodeRecord& node = record();
  const bool known = node.html_name() != Name::none || node.is(Name::svg, Namespace::svg) ||
                     node.is(Name::path, Namespace::svg) || node.is(Name::math, Namespace::mathml);
  const std::uint32_t index = index_of(node.type.name());
  return known && index < dom::tag_count ? static_cast<Tag>(index) : Tag::unknown;
}

std::string_view Node::tag_name() const noexcept {
  return is_element() ? Access::storage(*this).names[record().type.name()] : std::string_view();
}

std::string_view Node::node_name() const noexcept {
  switch (kind()) {
    case NodeKind::none: break;
    case NodeKind::element:
    case NodeKind::processing_instruction:
      return Access::storage(*this).names[record().type.name()];
    case NodeKind::text: return "#text";
    case NodeKind::comment: return "#comment";
    case NodeKind::doctype: return doctype_field(*this, Name::name);
    case NodeKind::document: return "#document";
    case NodeKind::fragment: return "#document-fragment";
  }
  return {};
}

std::string_view Node::data() const noexcept {
  const bool has_data =
      is_text() || kind() == NodeKind::comment || kind() == NodeKind::processing_instruction;
  return has_data ? Access::storage(*this).data(id_) : std::string_view();
}

std::string_view Node::public_id() const noexcept { return doctype_field(*this, Name::public_); }
std::string_view Node::system_id() const noexcept { return doctype_field(*this, Name::system); }

Position Node::position() const {
  return *this ? Access::storage(*this).position(record().offset) : Position();
}

Node Node::content() const noexcept {
  return *this ? at(Access::storage(*this).template_contents(id_)) : Node();
}

AttributeRange Node::attributes() const noexcept {
  AttributeRange range;
  if (is_element()) {
    range.tree_ = tree_;
    range.records_ = record().payload;
    range.owner_namespace_ = ns();
  }
  return range;
}

[[gnu::flatten]] std::optional<std::string_view> Node::get_attribute(
    std::string_view name) const noexcept {
  if (!is_element()) return std::nullopt;
  const dom::Storage& storage = Access::storage(*this);
  const bool any_case = ns() == Namespace::html;
  if (const Name standard = dom::find_standard_name(name);
      standard != Name::none && !(any_case && dom::has_capitals(standard))) {
    return storage.attribute(id_, standard);
  }
  for (const dom::AttributeRecord& attribute : storage.attributes(id_)) {
    const std::string_view own = storage.names[attribute.name];
    if (any_case ? ascii::equals_ignoring_case(own, name) : own == name) {
      return storage.strings[attribute.value];
    }
  }
  return std::nullopt;
}

bool Node::has_class(std::string_view name) const noexcept {
  std::string_view rest = get_attribute("class").value_or("");
  for (auto word = ascii::take_word(rest); !word.empty(); word = ascii::take_word(rest)) {
    if (word == name) return true;
  }
  return false;
}

std::string Node::text_content() const {
  if (!first_child()) return std::string(data());
  if (first_child() == last_child() && first_child().is_text()) {
    return std::string(first_child().data());
  }
  const dom::Storage& storage = Access::storage(*this);
  std::size_t size = 0;
  dom::for_each_descendant(storage, id_, [&](detail::NodeId id) {
    size += storage.nodes[id].is_text() ? storage.nodes[id].payload.size : 0;
  });
  std::string text;
  text.reserve(size);
  dom::for_each_descendant(storage, id_, [&](detail::NodeId id) {
    if (storage.nodes[id].is_text()) text += storage.data(id);
  });
  return text;
}

Attribute AttributeRange::operator[](std::size_t index) const noexcept {
  const auto& storage = *static_cast<const dom::Storage*>(tree_);
  const dom::AttributeRecord& record = storage.attribute_records[records_.start + index];
  Attribute attribute;
  attribute.tree_ = tree_;
  attribute.name_ = storage.names[record.name];
  attribute.value_ = storage.strings[record.value];
  attribute.offset_ = record.offset;
  attribute.owner_namespace_ = owner_namespace_;
  return attribute;
}

std::string_view Attribute::namespace_uri() const noexcept {
  return dom::attribute_namespace(dom::find_standard_name(name_), owner_namespace_);
}

Position Attribute::position() const {
  return tree_ != nullptr ? static_cast<const dom::Storage*>(tree_)->position(offset_) : Position();
}

}  // namespace hornbeam
