#include "extract/markdown/table_writer.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "extract/markdown/idioms.hpp"

namespace hornbeam::extract::markdown {
namespace {

std::string_view delimiter_cell(const Storage& storage, NodeId header) {
  const std::string_view align = attribute_text(storage, header, Name::align);
  if (ascii::equals_ignoring_case(align, "left")) return ":--";
  if (ascii::equals_ignoring_case(align, "center")) return ":-:";
  return ascii::equals_ignoring_case(align, "right") ? "--:" : "---";
}

}  // namespace

void write_table(const Storage& storage, const Grid& grid, const std::vector<std::string>& contents,
                 BlockWriter& blocks, TextBuffer& out) {
  std::vector<bool> is_filled(grid.width);
  std::vector<std::size_t> filled_cells;
  for (std::size_t i = 0; i < contents.size(); ++i) {
    if (contents[i].empty()) continue;
    is_filled[grid.cells[i].column] = true;
    filled_cells.push_back(i);
  }
  if (filled_cells.empty()) return;

  std::vector<std::string_view> row(grid.width);
  const auto write_row = [&] {
    out.append('|');
    for (std::size_t x = 0; x < grid.width; ++x) {
      if (!is_filled[x]) continue;
      out.append(' ');
      out.append(row[x]);
      out.append(row[x].empty() ? "|" : " |");
    }
    std::fill(row.begin(), row.end(), "");
  };
  auto next = filled_cells.begin();
  const auto take_row = [&] {
    const std::size_t y = grid.cells[*next].row;
    for (; next != filled_cells.end() && grid.cells[*next].row == y; ++next) {
      row[grid.cells[*next].column] = contents[*next];
    }
  };

  // Markdown's table must have a header, which stays empty if the first row is data.
  blocks.start_leaf(Leaf::table);
  if (grid.cells[*next].row < grid.header_rows || has_bold_first_row(storage, grid)) take_row();
  write_row();
  std::fill(row.begin(), row.end(), "---");
  for (auto header = filled_cells.begin(); header != next; ++header) {
    row[grid.cells[*header].column] = delimiter_cell(storage, grid.cells[*header].element);
  }
  blocks.new_line();
  write_row();
  while (next != filled_cells.end()) {
    take_row();
    blocks.new_line();
    write_row();
  }
}

}  // namespace hornbeam::extract::markdown
