// https://html.spec.whatwg.org/multipage/tables.html#table-processing-model
#pragma once

#include <cstddef>
#include <vector>

#include "extract/boxes.hpp"

namespace hornbeam::extract {

struct GridCell {
  NodeId element;
  std::size_t row;
  std::size_t column;
  std::size_t row_span;
  std::size_t column_span;
};

/// Where the cells of a table lie. As in a browser, a cell ends with its row group at the latest.
struct Grid {
  NodeId caption = no_node;
  std::size_t width = 0;
  std::size_t height = 0;
  std::size_t header_rows = 0;
  std::vector<GridCell> cells;  ///< By row, then column.
};

/// Forms the tables of one document, and holds them all together to the limit on cells.
class TableModel {
 public:
  TableModel(const Boxes& boxes, std::size_t max_extra_cells);

  /// Each throws `LimitError` once the cells are used up.
  [[nodiscard]] Grid form_table(NodeId table);
  void count_cells(std::size_t count);

 private:
  template <class Visit>
  void for_each_child(NodeId parent, Visit visit) const;
  void process_row_group(NodeId group);
  void end_row_group();
  void process_row(NodeId row, std::size_t rows_left);
  void drop_removed_cells();
  [[nodiscard]] std::size_t count_leading_header_rows() const;

  const Boxes& boxes_;
  const Storage& storage_;
  std::size_t max_extra_cells_;
  std::size_t cell_count_ = 0;
  Grid grid_;
  std::vector<NodeId> group_rows_;
  std::vector<std::size_t> first_free_row_;  // By column.
  std::size_t covered_slots_ = 0;
};

}  // namespace hornbeam::extract
