// https://html.spec.whatwg.org/multipage/dom.html#rendered-text-collection-steps
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "extract/boxes.hpp"
#include "extract/text_flow.hpp"

namespace hornbeam::extract {

/// Collects the rendered text of one node after another.
class TextCollector {
 public:
  /// Says whether to pass over an element.
  using Skip = bool (*)(const Storage&, NodeId);

  explicit TextCollector(const Boxes& boxes, Skip skip = nullptr)
      : boxes_(boxes), storage_(boxes.storage()), skip_(skip) {}

  /// Keeps an exponent or index apart from its number, which `innerText` does not.
  void mark_exponents() noexcept { marks_exponents_ = true; }

  /// The text below `root`, whatever its own box. The view lasts until the next call.
  std::string_view collect(NodeId root, bool is_preformatted = false);

 private:
  bool enter(NodeId id);
  void leave(NodeId id);
  void open(NodeId id, Box box);
  void close(NodeId id, Box box);
  [[gnu::noinline]] void add_options(NodeId select);
  [[gnu::noinline]] void mark_exponent(NodeId id);
  void add_text(NodeId id);
  void add_styled_text(NodeId id, const ComputedStyle& style);

  [[nodiscard]] bool is_content(NodeId text) const;
  [[nodiscard, gnu::noinline]] bool content_follows_in_line(NodeId id) const;
  [[nodiscard]] NodeId next_box(NodeId id) const;
  [[nodiscard]] bool has_kind(NodeId id, Box::Kind kind) const;
  [[nodiscard, gnu::noinline]] bool is_last_cell(NodeId cell) const;
  [[nodiscard, gnu::noinline]] bool is_last_row(NodeId row) const;

  const Boxes& boxes_;
  const Storage& storage_;
  Skip skip_;
  bool marks_exponents_ = false;
  NodeId root_ = no_node;
  TextFlow flow_;
  std::size_t preformatted_depth_ = 0;
  /// The lines that go on after the out-of-flow boxes that are open.
  std::vector<TextFlow::Line> interrupted_lines_;
};

}  // namespace hornbeam::extract
