// One tree of a document as XPath sees it.
// https://www.w3.org/TR/1999/REC-xpath-19991116/#data-model
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dom/memo.hpp"
#include "dom/storage.hpp"
#include "hornbeam/xpath.hpp"
#include "xpath/order.hpp"

namespace hornbeam::xpath {

using dom::no_node;
using dom::NodeId;

/// A node, or one of its attributes.
struct Item {
  NodeId node = no_node;
  std::uint32_t attribute = 0;  ///< Counted from 1.

  explicit operator bool() const noexcept { return node != no_node; }
  [[nodiscard]] bool is_attribute() const noexcept { return attribute != 0; }
  friend bool operator==(Item, Item) = default;
};

/// In document order and each once, except while it is being gathered.
using NodeSet = std::vector<Item>;

class Tree {
 public:
  /// The tree that `member` is in.
  Tree(const dom::Storage& storage, NodeId member) noexcept : storage_(storage), member_(member) {}

  [[nodiscard]] const dom::Storage& storage() const noexcept { return storage_; }
  NodeId root() noexcept;

  /// Whether `a` is before `b` in document order.
  bool precedes(Item a, Item b) {
    if (a.node == b.node) return a.attribute < b.attribute;
    return storage_.in_order ? a.node < b.node : order_.precedes(a.node, b.node);
  }
  /// Puts `nodes` in document order and drops repeats.
  void sort(NodeSet& nodes);

  [[nodiscard]] const dom::AttributeRecord& attribute(Item item) const noexcept {
    return storage_.attributes(item.node)[item.attribute - 1];
  }
  /// A view of the document or of `buffer`. Empty for no item.
  std::string_view string_value(Item item, std::string& buffer) const {
    return item.is_attribute() ? storage_.strings[attribute(item).value]
                               : text_of(item.node, buffer);
  }
  [[nodiscard]] std::string_view name(Item item) const noexcept;
  [[nodiscard]] std::string_view local_name(Item item) const noexcept;
  [[nodiscard]] std::string_view namespace_uri(Item item) const noexcept;
  /// The nearest `xml:lang`.
  std::optional<std::string_view> language(NodeId node);

  [[nodiscard]] XPathResult to_result(const NodeSet& nodes) const;
  /// Throws `Error` for a node of another tree.
  NodeSet from_result(const XPathResult& result);

 private:
  std::string_view text_of(NodeId node, std::string& buffer) const;
  template <class Accept>
  NodeId nearest(const void* question, NodeId node, Accept&& accept);

  const dom::Storage& storage_;
  NodeId member_;
  NodeOrder order_{storage_};
  dom::Memo memo_;
};

}  // namespace hornbeam::xpath
