#include "dom/storage.hpp"

#include <algorithm>
#include <bit>

#include "base/file.hpp"
#include "dom/walk.hpp"
#include "encoding/validate.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::dom {
namespace {

constexpr std::size_t max_records = UINT32_MAX - 1;

// Only where much is spare: the allocator reuses freed blocks best if they keep their size.
template <class Record>
void trim(Buffer<Record>& buffer, std::size_t source_size) {
  constexpr std::size_t least_worthwhile = 4096;
  const std::size_t spare_bytes = (buffer.capacity() - buffer.size()) * sizeof(Record);
  if (spare_bytes > least_worthwhile + source_size / 2) buffer.set_capacity(buffer.size());
}

}  // namespace

void check_document_size(std::size_t size, const Limits& limits) {
  const std::size_t limit = std::min(limits.max_bytes, Strings::max_source_size);
  if (size > limit) throw size_limit_error(limit);
}

[[gnu::flatten]] Storage::Storage(const ParseOptions& parse_options, std::string_view context,
                                  std::string_view source)
    : options(parse_options), fragment_context(context) {
  nodes.borrow(first_nodes_, std::size(first_nodes_));
  append_source(source);
  if (source.size() > small_source_size) expect_source(source.size());
  create({}, {}, no_offset);
  create(NodeType::of(context.empty() ? NodeKind::document : NodeKind::fragment), {}, no_offset);
}

Position Storage::position(std::uint32_t offset) const {
  if (offset == no_offset) return {};
  const std::lock_guard lock(cache_mutex_);
  if (!lines_) lines_ = std::make_unique<LineIndex>(strings.source());
  return lines_->position(offset);
}

void Storage::append_source(std::string_view text) {
  check_document_size(strings.source().size() + text.size(), options.limits);
  lines_.reset();
  if (strings.append_source(text)) return;
  encoding.malformed = true;
  const std::string repaired = encoding::repair_utf8(text);
  check_document_size(strings.source().size() + repaired.size(), options.limits);
  strings.append_source(repaired);
}

void Storage::expect_source(std::size_t size) {
  strings.reserve_source(size);
  nodes.reserve(expected_records(size));
  attribute_records.reserve(expected_records(size));
}

void Storage::grow_nodes() {
  const std::size_t extra = std::min(options.limits.max_extra_nodes, max_records);
  const std::size_t limit =
      parsing_ ? std::min(extra + strings.source().size(), max_records) : max_records;
  if (nodes.size() >= limit) {
    throw LimitError("the document is over the node limit (max_extra_nodes) of " +
                     std::to_string(extra) + " nodes plus one per byte");
  }
  // What has been parsed so far tells how much the rest will need, so that a large array moves
  // once.
  const std::uint32_t progress = nodes[nodes.size() - 1].offset;
  double growth = 2;
  if (parsing_ && progress != no_offset) {
    growth =
        std::clamp(1.05 * static_cast<double>(strings.source().size()) / (progress + 1), 1.5, 64.0);
  }
  const auto grown = [&](std::size_t size) {
    return static_cast<std::size_t>(growth * static_cast<double>(size));
  };
  nodes.set_capacity(std::min(grown(nodes.size()), limit));
  if (parsing_) attribute_records.reserve(grown(attribute_records.size()));
}

NodeId Storage::create_element(NodeType type, Span attributes, std::uint32_t offset) {
  const NodeId element = create(type, attributes, offset);
  if (template_contents(element) == no_node) return element;
  try {
    create({NodeType::of(NodeKind::fragment).bits | NodeType::inert}, {}, no_offset);
  } catch (...) {
    nodes.set_size(element);
    throw;
  }
  return element;
}

NodeId Storage::copy_node(const Storage& from, NodeId source) {
  NodeType type = from.nodes[source].type.without_flags();
  Span payload = from.nodes[source].payload;
  const bool has_attributes = type.kind() == NodeKind::element || type.kind() == NodeKind::doctype;
  if (&from == this) {
    nodes[source].type.bits &= ~NodeType::owns_payload;
    return create_element(type, payload, no_offset);
  }
  const auto copy_name = [&](Name name) {
    return index_of(name) < standard_name_count ? name : names.intern_custom(from.names[name]);
  };
  if (has_attributes) {
    payload.start = static_cast<std::uint32_t>(attribute_records.size());
    for (const AttributeRecord& original : from.attributes(source)) {
      const AttributeRecord copy{copy_name(original.name),
                                 strings.add(from.strings[original.value]), no_offset};
      attribute_records.emplace_back() = copy;
    }
  } else {
    payload = strings.add(from.strings[payload]);
  }
  return create_element(NodeType::of(type.kind(), copy_name(type.name()), type.ns()), payload,
                        no_offset);
}

NodeId Storage::copy_subtree(const Storage& from, NodeId source) {
  in_order = false;
  std::vector<NodeId> open;
  NodeId copy = no_node;
  walk(
      from, source,
      [&](NodeId id) {
        const NodeId node = copy_node(from, id);
        if (!open.empty()) append_child(container(open.back()), node);
        open.push_back(node);
        return true;
      },
      [&](NodeId) {
        copy = open.back();
        open.pop_back();
      });
  return copy;
}

void Storage::insert_before(NodeId parent, NodeId child, NodeId reference) noexcept {
  if (reference == no_node) return append_child(parent, child);
  in_order = false;
  const NodeId previous = nodes[reference].previous;
  (nodes[parent].first_child == reference ? nodes[parent].first_child : nodes[previous].next) =
      child;
  nodes[reference].previous = child;
  nodes[child].parent = parent;
  nodes[child].previous = previous;
  nodes[child].next = reference;
}

void Storage::detach(NodeId id) noexcept {
  in_order = false;
  NodeRecord& node = nodes[id];
  if (node.parent == no_node) return;
  NodeId& first = nodes[node.parent].first_child;
  nodes[node.next != no_node ? node.next : first].previous = node.previous;
  (first == id ? first : nodes[node.previous].next) = node.next;
  node.parent = node.previous = node.next = no_node;
}

void Storage::remove_children(NodeId parent) noexcept {
  while (nodes[parent].first_child != no_node) detach(nodes[parent].first_child);
}

void Storage::move_children(NodeId from, NodeId to) noexcept {
  while (const NodeId child = nodes[from].first_child) {
    detach(child);
    append_child(to, child);
  }
}

void Storage::append_data(NodeId text, Span more) {
  NodeRecord& node = nodes[text];
  if (Strings::in_source(more) && node.payload.start + node.payload.size == more.start) {
    node.payload.size += more.size;
    return;
  }
  const std::size_t size = std::size_t{node.payload.size} + more.size;
  if (!node.type.has(NodeType::owns_payload) || size > std::bit_ceil(node.payload.size)) {
    node.payload = strings.add(strings[node.payload], std::bit_ceil(size));
    node.type.bits |= NodeType::owns_payload;
  }
  strings.extend(node.payload, strings[more]);
}

void Storage::relocate_attributes(NodeId element, std::size_t room) {
  Span& records = nodes[element].payload;
  const std::size_t start = attribute_records.size();
  if (start + std::bit_ceil(room) > max_records) {
    throw LimitError("the document is over the limit of 4,294,967,294 attributes");
  }
  attribute_records.resize(start + std::bit_ceil(room));
  std::copy_n(attribute_records.data() + records.start, records.size, &attribute_records[start]);
  records.start = static_cast<std::uint32_t>(start);
  nodes[element].type.bits |= NodeType::owns_payload;
}

std::span<AttributeRecord> Storage::own_attributes(NodeId element) {
  const NodeRecord& node = nodes[element];
  if (!node.type.has(NodeType::owns_payload)) relocate_attributes(element, node.payload.size);
  return {attribute_records.data() + node.payload.start, node.payload.size};
}

void Storage::append_attribute(NodeId element, AttributeRecord attribute) {
  NodeRecord& node = nodes[element];
  if (!node.type.has(NodeType::owns_payload) || std::has_single_bit(node.payload.size)) {
    relocate_attributes(element, node.payload.size + 1);
  }
  attribute_records[node.payload.start + node.payload.size++] = attribute;
}

// Drops the nodes that the root no longer leads to.
void Storage::renumber_in_document_order() {
  std::vector<NodeId> new_ids(nodes.size());
  Buffer<NodeRecord> sorted;
  sorted.set_capacity(nodes.size());
  sorted.emplace_back() = {};
  const auto take = [&](NodeId id) {
    new_ids[id] = static_cast<NodeId>(sorted.size());
    sorted.emplace_back() = nodes[id];
  };
  walk(
      *this, root_node,
      [&](NodeId id) {
        take(id);
        if (container(id) != id) take(container(id));
        return true;
      },
      [](NodeId) {});

  for (NodeId id = root_node; id < sorted.size(); ++id) {
    NodeRecord& node = sorted[id];
    for (NodeId* link : {&node.parent, &node.first_child, &node.next, &node.previous}) {
      *link = new_ids[*link];
    }
    if (node.parent == no_node) continue;
    node.type.bits &= ~NodeType::inert;
    node.type.bits |= sorted[node.parent].type.bits & NodeType::inert;
  }
  nodes.swap(sorted);
  in_order = true;
}

void Storage::finish_parsing() {
  parsing_ = false;
  if (!in_order) renumber_in_document_order();
  trim(nodes, strings.source().size());
  trim(attribute_records, strings.source().size());
}

}  // namespace hornbeam::dom
