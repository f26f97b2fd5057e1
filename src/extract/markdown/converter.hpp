#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "extract/boxes.hpp"
#include "extract/markdown/block_writer.hpp"
#include "extract/markdown/inline_writer.hpp"
#include "extract/table_model.hpp"

namespace hornbeam::extract::markdown {

/// The Markdown from one heading to the next.
struct Piece {
  NodeId heading = no_node;
  std::string heading_text{};
  std::string markdown{};
};

/// Walks a tree, and tells the writers what each element means in Markdown.
class Converter {
 public:
  Converter(const Boxes& boxes, std::size_t max_extra_cells);

  std::string convert() &&;
  /// The first piece has no heading.
  std::vector<Piece> convert_in_pieces() &&;

 private:
  /// What is left to do at an element's end; or `done`, if it is not to be entered.
  enum class Ending : std::uint8_t {
    done,
    nothing,
    block,
    container,
    item,
    heading,
    tag,
    span,
    code,
    ruby_text,
    link,
    link_on_a_line
  };

  void convert_root();
  void convert(NodeId top);
  void convert_children(NodeId parent);
  Ending enter(NodeId id);
  void leave(NodeId id, Ending ending);
  std::string take_output();
  void set_aside_output(NodeId next);

  void add_text(NodeId id);
  Ending enter_inline(NodeId id, Box box);
  Ending enter_span(NodeId id);
  Ending enter_link(NodeId id);
  Ending enter_button(NodeId id);
  Ending enter_ruby_text(NodeId id);
  Ending add_formula(NodeId math, Box box);
  void add_own_text(std::string text);
  void add_image(NodeId id);
  void add_checkbox(NodeId id);

  Ending enter_structure(NodeId id);
  Ending enter_structure_in_cell(NodeId id);
  Ending enter_heading(NodeId id);
  void note_heading_text(std::string_view text);
  Ending enter_item(NodeId id);
  Ending enter_table(NodeId id);
  void add_code_block(NodeId pre);
  void add_boundary();

  [[nodiscard]] bool is_on_one_line() const noexcept { return one_line_depth_ != 0; }

  const Boxes& boxes_;
  const Storage& storage_;
  std::string finished_;  ///< What comes before `out_`.
  TextBuffer out_;
  BlockWriter blocks_{out_};
  InlineWriter inlines_{out_, blocks_, storage_};
  TableModel tables_;

  std::vector<Ending> endings_;
  /// In a heading or a link, where the edges of blocks are only spaces.
  std::size_t one_line_depth_ = 0;
  NodeId heading_ = no_node;
  /// A link around a heading is written inside it.
  NodeId linked_heading_ = no_node;
  Destination heading_link_;
  std::string_view previous_image_;
  bool previous_was_fallback_ = false;
  NodeId rendering_of_formula_ = no_node;
  /// Empty unless pieces were asked for.
  std::vector<Piece> pieces_;
};

}  // namespace hornbeam::extract::markdown
