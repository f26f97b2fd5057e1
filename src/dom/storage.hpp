#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/line_index.hpp"
#include "dom/attribute_search.hpp"
#include "dom/names.hpp"
#include "dom/records.hpp"
#include "dom/strings.hpp"
#include "hornbeam/document.hpp"

namespace hornbeam::dom {

struct EditLog;

/// Enough for most real pages, so that their arrays never have to move. Past a megabyte, pages are
/// mostly script and data.
constexpr std::size_t expected_records(std::size_t source_size) noexcept {
  return 11 + std::min<std::size_t>(source_size, 1 << 20) / 32 + source_size / 512;
}

/// What a Document is made of. Its operations check none of the DOM's rules; a reference to a
/// record lasts until the next node or attribute is created.
class Storage final : public detail::Tree {
 public:
  /// It makes a fragment if `context` is not empty.
  Storage(const ParseOptions& parse_options, std::string_view context,
          std::string_view source = {});

  static void* operator new(std::size_t size);
  static void operator delete(void* block) noexcept;

  Strings strings;
  NameTable names{strings};
  InlineBuffer<AttributeRecord, expected_records(small_source_size)> attribute_records;

  ParseOptions options;
  std::string fragment_context;
  QuirksMode quirks_mode = QuirksMode::no_quirks;
  Encoding encoding;
  /// The input, if it is anything but the source after an optional UTF-8 byte order mark.
  std::optional<std::string> original_bytes;
  bool had_byte_order_mark = false;
  /// The attributes of some element had a bearing on another: the parser repeated a formatting
  /// element, compared some by the Noah's Ark clause, or filled a `selectedcontent`.
  bool has_linked_elements = false;
  std::vector<Diagnostic> diagnostics;
  /// Null until the first edit.
  std::shared_ptr<EditLog> edit_log;

  // Reading.

  /// Of a text, comment or processing instruction.
  [[nodiscard]] std::string_view data(NodeId id) const noexcept {
    return strings[nodes[id].payload];
  }
  /// Of an element; or a doctype's `name`, `public_` and `system`.
  [[nodiscard]] std::span<const AttributeRecord> attributes(NodeId id) const noexcept {
    return attributes(nodes[id].payload);
  }
  [[nodiscard]] std::span<const AttributeRecord> attributes(Span records) const noexcept {
    return {attribute_records.data() + records.start, records.size};
  }
  [[nodiscard]] const AttributeRecord* find_attribute(Span records, Name name) const noexcept {
    const std::uint32_t index =
        find_in_run({attribute_records.data(), attribute_records.size()}, records, name);
    return index < records.size ? &attribute_records[records.start + index] : nullptr;
  }
  [[nodiscard]] std::optional<std::string_view> attribute(Span records, Name name) const noexcept {
    const AttributeRecord* record = find_attribute(records, name);
    return record != nullptr ? std::optional(strings[record->value]) : std::nullopt;
  }
  [[nodiscard]] std::optional<std::string_view> attribute(NodeId id, Name name) const noexcept {
    return attribute(nodes[id].payload, name);
  }
  /// A template's contents are the fragment in the record after it; `no_node` for other nodes.
  [[nodiscard]] NodeId template_contents(NodeId id) const noexcept {
    return nodes[id].is(Name::template_) && options.dialect != Dialect::ui ? id + 1 : no_node;
  }
  /// The template whose contents `id` is, or `no_node`.
  [[nodiscard]] NodeId template_host(NodeId id) const noexcept {
    return nodes[id].kind() == NodeKind::fragment && id != root_node ? id - 1 : no_node;
  }
  /// What holds the nodes that are written between the tags of `id`.
  [[nodiscard]] NodeId container(NodeId id) const noexcept {
    return template_contents(id) != no_node ? id + 1 : id;
  }
  [[nodiscard]] Position position(std::uint32_t offset) const;

  /// An index over the tree: `Index(*this)`, built under a lock at its first use and kept until
  /// `forget_indexes`. Its constructor must not ask for another.
  template <class Index>
  const Index& index() const {
    return index_among<Index>(indexes_);
  }
  /// A count of the work that `Index` would have saved since the last edit. It tells when building
  /// one is worthwhile.
  template <class Index>
  std::atomic<std::size_t>& work_without() const {
    struct Count {
      explicit Count(const Storage& /*storage*/) noexcept {}
      mutable std::atomic<std::size_t> value = 0;
    };
    return index<Count>().value;
  }
  /// Every edit calls this.
  void forget_indexes() noexcept { indexes_.clear(); }

  /// As `index`, for landmarks: ids, `base` and `meta`. It lasts until `forget_landmarks`, and
  /// `dom/landmarks.cpp` keeps it up through edits.
  template <class Index>
  const Index& landmark_index() const {
    return index_among<Index>(landmark_indexes_);
  }
  /// Null unless it has been built.
  template <class Index>
  [[nodiscard]] const Index* built_landmark_index() noexcept {
    return find_index<Index>(landmark_indexes_);
  }
  [[nodiscard]] bool has_landmark_indexes() const noexcept { return !landmark_indexes_.empty(); }
  void forget_landmarks() noexcept { landmark_indexes_.clear(); }

  // Building. Whoever leaves a node detached, or links one anywhere but at the end of the
  // document, clears `in_order`.

  /// What is not valid UTF-8 becomes U+FFFD and sets `encoding.malformed`. Throws `LimitError` if
  /// the source would pass its limit.
  void append_source(std::string_view text);
  /// Makes room for a source of that size and its likely nodes.
  void expect_source(std::size_t size);
  /// Throws `LimitError` if there are too many nodes. A template needs `create_element`.
  NodeId create(NodeType type, Span payload, std::uint32_t offset) {
    const NodeId id = allocate_node();
    nodes[id] = {.type = type, .payload = payload, .offset = offset};
    return id;
  }
  NodeId create_element(NodeType type, Span attributes, std::uint32_t offset);
  /// A detached deep copy of a node of `from`, which may be this storage.
  NodeId copy_subtree(const Storage& from, NodeId source);

  /// `create` and `append_child` in one, which is how the parser makes nearly every node.
  [[gnu::always_inline]] NodeId append_new(NodeId parent, NodeType type, Span payload,
                                           std::uint32_t offset) {
    const NodeId child = allocate_node();
    NodeRecord& record = nodes[child];
    record.first_child = record.next = no_node;
    record.payload = payload;
    record.offset = offset;
    link_last(parent, child, type);
    return child;
  }

  /// `child` is detached.
  void append_child(NodeId parent, NodeId child) noexcept {
    link_last(parent, child, nodes[child].type);
  }
  /// Appends if `reference` is `no_node`; otherwise clears `in_order`.
  void insert_before(NodeId parent, NodeId child, NodeId reference) noexcept;
  /// Each clears `in_order`.
  void detach(NodeId id) noexcept;
  void remove_children(NodeId parent) noexcept;
  void move_children(NodeId from, NodeId to) noexcept;

  /// Each takes amortized time in proportion to what is added.
  void append_data(NodeId text, Span more);
  void append_attribute(NodeId element, AttributeRecord attribute);
  /// The element's attributes, first copied if a clone may share them.
  std::span<AttributeRecord> own_attributes(NodeId element);

  /// Ends parsing: restores `in_order`, lifts the parser's node limit and gives back spare memory.
  void finish_parsing();

 private:
  using Indexes = std::vector<std::pair<const void*, std::shared_ptr<const void>>>;

  template <class Index>
  static constexpr char identity_of = 0;

  template <class Index>
  static const Index* find_index(const Indexes& indexes) noexcept {
    const auto found = std::ranges::find(indexes, &identity_of<Index>, &Indexes::value_type::first);
    return found != indexes.end() ? static_cast<const Index*>(found->second.get()) : nullptr;
  }

  template <class Index>
  const Index& index_among(Indexes& indexes) const {
    const std::lock_guard lock(cache_mutex_);
    if (const auto* index = find_index<Index>(indexes)) return *index;
    auto built = std::make_shared<const Index>(*this);
    indexes.emplace_back(&identity_of<Index>, built);
    return *built;
  }

  [[gnu::always_inline]] NodeId allocate_node() {
    if (nodes.full()) [[unlikely]] {
      grow_nodes();
    }
    const std::size_t id = nodes.size();
    nodes.set_size(id + 1);
    return static_cast<NodeId>(id);
  }
  [[gnu::always_inline]] void link_last(NodeId parent, NodeId child, NodeType type) noexcept {
    NodeRecord& holder = nodes[parent];
    NodeRecord& record = nodes[child];
    record.parent = parent;
    record.type.bits = type.bits | (holder.type.bits & NodeType::inert);
    if (holder.first_child == no_node) {
      holder.first_child = record.previous = child;
    } else {
      record.previous = std::exchange(nodes[holder.first_child].previous, child);
      nodes[record.previous].next = child;
    }
  }
  void grow_nodes();
  void renumber_in_document_order();
  void relocate_attributes(NodeId element, std::size_t room);
  NodeId copy_node(const Storage& from, NodeId source);

  bool parsing_ = true;
  mutable std::mutex cache_mutex_;
  mutable std::unique_ptr<LineIndex> lines_;
  mutable Indexes indexes_;
  mutable Indexes landmark_indexes_;
  union {
    NodeRecord first_nodes_[expected_records(small_source_size)];
  };
};

/// Throws `LimitError` if a document of `size` bytes is past the limit.
void check_document_size(std::size_t size, const Limits& limits);

}  // namespace hornbeam::dom

/// The door between the public handles and the storage behind them.
struct hornbeam::detail::Access {
  static Node node(const dom::Storage& storage, NodeId id) noexcept {
    return {const_cast<dom::Storage*>(&storage), id};
  }
  static NodeId id(Node node) noexcept { return node.id_; }
  /// `node` is not null.
  static dom::Storage& storage(Node node) noexcept {
    return *static_cast<dom::Storage*>(node.tree_);
  }
  static dom::Storage& storage(const Document& document) noexcept { return *document.storage_; }
  static Document document(std::unique_ptr<dom::Storage> storage) noexcept {
    return Document(std::move(storage));
  }
};
