#include "extract/table_model.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "base/ascii.hpp"
#include "base/microsyntaxes.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::extract {
namespace {

constexpr std::int64_t max_column_span = 1000;
constexpr std::int64_t max_row_span = 65534;

std::size_t span_of(const Storage& storage, NodeId cell, Name attribute, std::int64_t max) {
  const auto text = storage.attribute(cell, attribute);
  const auto span = text ? microsyntax::parse_non_negative_integer(*text) : std::nullopt;
  return static_cast<std::size_t>(std::min(span.value_or(1), max));
}

bool is_cell(Name name) { return name == Name::td || name == Name::th; }

bool is_empty_cell(const Storage& storage, NodeId cell) {
  const NodeId child = storage.nodes[cell].first_child;
  if (child == no_node) return true;
  if (!storage.nodes[child].is_text() || storage.nodes[child].next != no_node) return false;
  const std::string_view text = ascii::trim(storage.data(child));
  return text.empty() || text == "\u00A0";
}

}  // namespace

TableModel::TableModel(const Boxes& boxes, std::size_t max_extra_cells)
    : boxes_(boxes), storage_(boxes.storage()), max_extra_cells_(max_extra_cells) {}

void TableModel::count_cells(std::size_t count) {
  cell_count_ += count;
  const std::size_t free_cells = std::max(storage_.strings.source().size(), storage_.nodes.size());
  if (cell_count_ > free_cells && cell_count_ - free_cells > max_extra_cells_) {
    throw LimitError("the tables have too many cells once their spans are expanded: the limit is " +
                     std::to_string(max_extra_cells_) + " (max_extra_cells) and one per byte");
  }
}

template <class Visit>
void TableModel::for_each_child(NodeId parent, Visit visit) const {
  for (NodeId id = storage_.nodes[parent].first_child; id != no_node;
       id = storage_.nodes[id].next) {
    const Name name = storage_.nodes[id].html_name();
    if (name == Name::none) continue;
    // A removed cell keeps its place, or those after it would move under the wrong header.
    const Box box = is_cell(name) ? boxes_.unless_removed(id) : boxes_.of(id);
    if (box.kind != Box::Kind::none) visit(id, name);
  }
}

// https://html.spec.whatwg.org/multipage/tables.html#forming-a-table
Grid TableModel::form_table(NodeId table) {
  grid_ = {};
  first_free_row_.clear();
  covered_slots_ = 0;
  std::vector<NodeId> pending_footers;
  for_each_child(table, [&](NodeId child, Name name) {
    if (name == Name::caption && grid_.caption == no_node) grid_.caption = child;
    if (name == Name::tr) group_rows_.push_back(child);
    if (name == Name::tfoot) pending_footers.push_back(child);
    if (name == Name::thead || name == Name::tbody) process_row_group(child);
  });
  end_row_group();
  for (const NodeId footer : pending_footers) process_row_group(footer);

  grid_.width = first_free_row_.size();
  count_cells(std::max(grid_.width * grid_.height, covered_slots_) - covered_slots_);
  drop_removed_cells();
  if (grid_.header_rows == 0) grid_.header_rows = count_leading_header_rows();
  return std::move(grid_);
}

// https://html.spec.whatwg.org/multipage/tables.html#algorithm-for-processing-row-groups
void TableModel::process_row_group(NodeId group) {
  end_row_group();
  const bool is_header = storage_.nodes[group].is(Name::thead) && grid_.height == grid_.header_rows;
  for_each_child(group, [&](NodeId child, Name name) {
    if (name == Name::tr) group_rows_.push_back(child);
  });
  end_row_group();
  if (is_header) grid_.header_rows = grid_.height;
}

void TableModel::end_row_group() {
  std::size_t rows_left = group_rows_.size();
  for (const NodeId row : group_rows_) process_row(row, rows_left--);
  group_rows_.clear();
}

// https://html.spec.whatwg.org/multipage/tables.html#algorithm-for-processing-rows
void TableModel::process_row(NodeId row, std::size_t rows_left) {
  const std::size_t y = grid_.height++;
  std::size_t x = 0;
  for_each_child(row, [&](NodeId cell, Name name) {
    if (!is_cell(name)) return;
    while (x < first_free_row_.size() && first_free_row_[x] > y) ++x;
    const std::size_t columns =
        std::max<std::size_t>(span_of(storage_, cell, Name::colspan, max_column_span), 1);
    std::size_t rows = span_of(storage_, cell, Name::rowspan, max_row_span);
    if (rows == 0) rows = rows_left;
    count_cells(rows * columns);
    rows = std::min(rows, rows_left);
    covered_slots_ += rows * columns;

    grid_.cells.push_back({cell, y, x, rows, columns});
    first_free_row_.resize(std::max(first_free_row_.size(), x + columns));
    for (const std::size_t end = x + columns; x < end; ++x) {
      first_free_row_[x] = std::max(first_free_row_[x], y + rows);
    }
  });
}

// A column goes with its removed cells, unless another cell starts in it.
void TableModel::drop_removed_cells() {
  const auto is_removed = [&](const GridCell& cell) { return boxes_.is_removed(cell.element); };
  if (std::ranges::none_of(grid_.cells, is_removed)) return;
  std::vector<std::size_t> stays(grid_.width + 1, 1);
  for (const GridCell& cell : grid_.cells) {
    if (is_removed(cell)) std::fill_n(&stays[cell.column], cell.column_span, 0);
  }
  std::erase_if(grid_.cells, is_removed);
  for (const GridCell& cell : grid_.cells) stays[cell.column] = 1;

  std::vector<std::size_t> new_column(stays.size());
  std::exclusive_scan(stays.begin(), stays.end(), new_column.begin(), std::size_t{0});
  for (GridCell& cell : grid_.cells) {
    cell.column_span = new_column[cell.column + cell.column_span] - new_column[cell.column];
    cell.column = new_column[cell.column];
  }
  grid_.width = new_column.back();
}

// The first rows that have only `th` cells, and empty ones such as the corner of a matrix.
std::size_t TableModel::count_leading_header_rows() const {
  std::size_t count = 0;
  for (const GridCell& cell : grid_.cells) {
    if (storage_.nodes[cell.element].is(Name::th)) {
      count = cell.row + 1;
    } else if (!is_empty_cell(storage_, cell.element)) {
      return std::min(count, cell.row);
    }
  }
  return count;
}

}  // namespace hornbeam::extract
