#include "hornbeam/tables.hpp"

#include <map>

#include "base/ascii.hpp"
#include "extract/table_model.hpp"
#include "extract/text.hpp"
#include "extract/unicode.hpp"

namespace hornbeam {
namespace extract {
namespace {

// So that repeating a long text is held to the limit too.
constexpr std::size_t bytes_per_repeated_cell = 64;

bool is_table(const Storage& storage, NodeId id) { return storage.nodes[id].is(Name::table); }

class TableReader {
 public:
  TableReader(const Boxes& boxes, std::size_t max_extra_cells)
      : storage_(boxes.storage()), model_(boxes, max_extra_cells), collector_(boxes, is_table) {}

  Table read(NodeId element) {
    const Grid grid = model_.form_table(element);
    Table table;
    if (grid.cells.empty()) return table;
    table.element = detail::Access::node(storage_, element);
    table.header_rows = grid.header_rows;
    if (grid.caption != no_node) table.caption = text_of(grid.caption);
    table.rows.assign(grid.height, std::vector<std::string>(grid.width));
    for (const GridCell& cell : grid.cells) fill(table, cell);
    return table;
  }

 private:
  std::string_view text_of(NodeId id) { return unicode::trim(collector_.collect(id)); }

  void fill(Table& table, const GridCell& cell) {
    const std::string_view text = text_of(cell.element);
    const std::size_t repeats = cell.row_span * cell.column_span - 1;
    model_.count_cells(repeats * (text.size() / bytes_per_repeated_cell));
    for (std::size_t y = cell.row; y < cell.row + cell.row_span; ++y) {
      for (std::size_t x = cell.column; x < cell.column + cell.column_span; ++x) {
        table.rows[y][x] = text;
      }
    }
  }

  const Storage& storage_;
  TableModel model_;
  TextCollector collector_;
};

std::string joined_headers(const Table& table, std::size_t column) {
  std::string name;
  std::string_view previous;
  for (std::size_t y = 0; y < table.header_rows; ++y) {
    const std::string& header = table.rows.at(y).at(column);
    if (header.empty() || header == previous) continue;
    name += name.empty() ? "" : " / ";
    name += ascii::strip_and_collapse_whitespace(header);
    previous = header;
  }
  return name.empty() ? std::to_string(column + 1) : name;
}

}  // namespace
}  // namespace extract

std::vector<std::string> Table::column_names() const {
  std::vector<std::string> names;
  std::map<std::string, std::size_t> uses;
  for (std::size_t x = 0; !rows.empty() && x < rows.front().size(); ++x) {
    std::string name = extract::joined_headers(*this, x);
    for (std::size_t count = ++uses[name]; count > 1; count = ++uses[name]) {
      name += ' ' + std::to_string(count);
    }
    names.push_back(std::move(name));
  }
  return names;
}

std::vector<Table> find_tables(Node node, const ExtractOptions& options) {
  std::vector<Table> tables;
  if (!node) return tables;
  const extract::Boxes boxes(node, options);
  extract::TableReader reader(boxes, options.max_extra_cells);
  boxes.for_each_element([&](dom::NodeId id) {
    if (!extract::is_table(boxes.storage(), id)) return;
    if (Table table = reader.read(id); table.element) tables.push_back(std::move(table));
  });
  return tables;
}

}  // namespace hornbeam
