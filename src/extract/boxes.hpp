// What a browser would make of each node, as far as that shapes its text.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "dom/memo.hpp"
#include "dom/storage.hpp"
#include "dom/walk.hpp"
#include "extract/attributes.hpp"

namespace hornbeam {
class ComputedStyle;
class Styles;
struct ExtractOptions;
}  // namespace hornbeam

namespace hornbeam::extract {

using dom::Name;
using dom::no_node;
using dom::NodeId;
using dom::NodeRecord;
using dom::Storage;

/// Aligned so that it is passed and loaded as one word.
struct alignas(8) Box {
  /// `atomic` is a unit within a line, such as an image or an inline block.
  enum class Kind : std::uint8_t { none, inline_, atomic, block, row_group, row, cell };

  Kind kind = Kind::inline_;
  /// The standard's required line break count, before and after it.
  std::uint8_t line_breaks = 0;
  bool shows_children = true;
  bool is_visible = true;
  /// Floated or absolutely positioned: the line goes on around it.
  bool is_out_of_flow = false;
  /// By default, its white space is kept.
  bool is_preformatted = false;

  [[nodiscard]] bool is_block_level() const noexcept { return kind >= Kind::block; }
};

inline constexpr dom::NameSet preformatted_elements = {Name::listing, Name::plaintext, Name::pre,
                                                       Name::textarea, Name::xmp};

inline constexpr Box no_box = {.kind = Box::Kind::none, .shows_children = false};

/// By Name, with one more entry for the names that are not HTML's.
extern const std::array<Box, dom::tag_count + 1> default_html_boxes;

/// The boxes of the nodes at and below a root.
class Boxes {
 public:
  /// `root` is not null. Without options, each element has its default display.
  explicit Boxes(Node root) noexcept;
  /// `options` must outlive it.
  Boxes(Node root, const ExtractOptions& options);

  [[nodiscard]] const Storage& storage() const noexcept { return storage_; }
  [[nodiscard]] NodeId root() const noexcept { return root_; }
  /// Whether the options hide or remove the root or one of its ancestors.
  [[nodiscard]] bool root_is_left_out() const noexcept { return root_is_left_out_; }

  [[nodiscard]] Box of(NodeId element) const {
    return has_options_ ? box_with_options(element) : default_box(element);
  }
  /// What `of` would give if the options removed nothing.
  [[nodiscard]] Box unless_removed(NodeId element) const {
    return styles_ != nullptr ? styled_box(element) : default_box(element);
  }
  [[nodiscard]] Box default_box(NodeId element) const noexcept {
    const dom::NodeType type = storage_.nodes[element].type;
    if (type.ns() != Namespace::html) [[unlikely]] {
      return foreign_box(element);
    }
    const Box box = default_html_boxes[std::min(index_of(type.name()), dom::tag_count)];
    return box.shows_children ? box : box_of_opaque_element(element, box);
  }
  [[nodiscard]] bool is_removed(NodeId element) const noexcept {
    return std::binary_search(removed_.begin(), removed_.end(), element);
  }
  /// Whether the parent of a text node gives it a place in a line.
  [[nodiscard]] bool lays_out(NodeId text) const {
    const bool is_in_html =
        storage_.nodes[storage_.nodes[text].parent].type.ns() == Namespace::html;
    return (is_in_html && styles_ == nullptr) || is_laid_out_by_parent(text);
  }
  [[nodiscard]] bool has_styles() const noexcept { return styles_ != nullptr; }
  /// Null without styles.
  [[nodiscard]] const ComputedStyle* style(NodeId id) const noexcept {
    return styles_ != nullptr ? &computed_style(id) : nullptr;
  }
  [[nodiscard]] bool is_visible(NodeId id) const noexcept {
    return styles_ == nullptr || has_visible_style(id);
  }

  /// Calls `visit(id)` for the root and each element below it that the options leave in.
  template <class Visit>
  void for_each_element(Visit visit) const {
    if (root_is_left_out_) return;
    const auto enter = [&](NodeId id) {
      if (!storage_.nodes[id].is_element()) return id == root_;
      const Box box = of(id);
      if (box.kind != Box::Kind::none && box.is_visible) visit(id);
      return box.shows_children;
    };
    dom::walk(storage_, root_, enter, [](NodeId) {});
  }

 private:
  [[nodiscard]] Box foreign_box(NodeId element) const noexcept;
  [[nodiscard]] Box box_of_opaque_element(NodeId element, Box usual) const noexcept;
  [[nodiscard]] Box box_with_options(NodeId element) const;
  [[nodiscard]] bool is_laid_out_by_parent(NodeId text) const;

  // These need styles.
  [[nodiscard]] const ComputedStyle& computed_style(NodeId id) const noexcept;
  [[nodiscard]] bool has_visible_style(NodeId id) const noexcept;
  [[nodiscard]] Box styled_box(NodeId element) const;
  [[nodiscard]] bool is_open(NodeId details) const;
  [[nodiscard]] bool is_folded_away(NodeId id) const;
  [[nodiscard]] bool is_hidden_by_ancestor(NodeId id) const;

  const Storage& storage_;
  NodeId root_;
  const Styles* styles_ = nullptr;
  std::vector<NodeId> removed_;  // Sorted.
  mutable dom::Memo memo_;
  bool has_options_ = false;
  bool root_is_left_out_ = false;
};

}  // namespace hornbeam::extract
