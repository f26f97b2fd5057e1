// Setting and removing attributes and classes.
#include <algorithm>
#include <optional>
#include <string>

#include "base/ascii.hpp"
#include "dom/edit_checks.hpp"
#include "dom/edit_log.hpp"
#include "dom/landmarks.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam {
namespace {

dom::Storage& storage_of_element(Node node) {
  dom::Storage& storage = dom::storage_to_edit(node);
  if (!node.is_element()) throw EditError("only an element has attributes");
  return storage;
}

/// Lower case on an HTML element. On a foreign one case counts, but `viewbox` means `viewBox`.
std::string stored_attribute_name(Node element, std::string_view name) {
  std::string lower = ascii::to_lower(name);
  if (element.ns() == Namespace::html) return lower;
  const dom::Name standard = dom::find_standard_name(lower);
  const dom::Name adjusted = dom::adjust_svg_attribute_name(standard);
  const bool is_adjusted = element.ns() == Namespace::svg && adjusted != standard;
  return std::string(is_adjusted ? dom::standard_name_text(adjusted) : name);
}

std::optional<std::size_t> index_of_attribute(Node element, std::string_view stored_name) {
  const dom::Storage& storage = detail::Access::storage(element);
  const dom::Name name = storage.names.find(stored_name);
  if (name == dom::Name::none) return std::nullopt;
  const detail::Span records = storage.nodes[detail::Access::id(element)].payload;
  const dom::AttributeRecord* const found = storage.find_attribute(records, name);
  if (found == nullptr) return std::nullopt;
  return found - storage.attributes(records).data();
}

void check_class_name(std::string_view name) {
  if (name.empty() || std::any_of(name.begin(), name.end(), ascii::is_whitespace)) {
    throw EditError('"' + std::string(name) + "\" is not a valid class name");
  }
}

}  // namespace

void Node::set_attribute(std::string_view name, std::string_view value) const {
  dom::Storage& storage = storage_of_element(*this);
  const std::string stored_name = stored_attribute_name(*this, name);
  dom::check_utf8(value);
  if (const auto index = index_of_attribute(*this, stored_name)) {
    if (value == storage.strings[storage.attributes(id_)[*index].value]) return;
    const detail::Span stored = storage.strings.add(value);
    dom::begin_change(storage, id_);
    storage.own_attributes(id_)[*index].value = stored;
    dom::note_attribute_edit(storage, id_, storage.attributes(id_)[*index].name);
    return;
  }
  dom::check_attribute_name(name);
  const dom::AttributeRecord added{storage.names.intern(stored_name), storage.strings.add(value),
                                   detail::no_offset};
  dom::begin_change(storage, id_);
  storage.append_attribute(id_, added);
  dom::note_attribute_edit(storage, id_, added.name);
}

void Node::remove_attribute(std::string_view name) const {
  dom::Storage& storage = storage_of_element(*this);
  const auto index = index_of_attribute(*this, stored_attribute_name(*this, name));
  if (!index) return;
  dom::begin_change(storage, id_);
  const std::span<dom::AttributeRecord> records = storage.own_attributes(id_);
  const dom::Name removed = records[*index].name;
  std::shift_left(records.begin() + static_cast<std::ptrdiff_t>(*index), records.end(), 1);
  --storage.nodes[id_].payload.size;
  dom::note_attribute_edit(storage, id_, removed);
}

void Node::add_class(std::string_view name) const {
  check_class_name(name);
  if (has_class(name)) return;
  std::string classes(get_attribute("class").value_or(""));
  if (!classes.empty() && !ascii::is_whitespace(classes.back())) classes += ' ';
  set_attribute("class", classes += name);
}

void Node::remove_class(std::string_view name) const {
  storage_of_element(*this);
  check_class_name(name);
  if (!has_class(name)) return;
  // Each word that stays keeps the white space before it.
  std::string kept;
  for (std::string_view rest = get_attribute("class").value_or(""); !rest.empty();) {
    const char* const start = rest.data();
    const std::string_view word = ascii::take_word(rest);
    if (word != name) kept += kept.empty() ? word : std::string_view(start, rest.data());
  }
  set_attribute("class", kept);
}

}  // namespace hornbeam
