#include "hornbeam/tables.hpp"

#include <map>

#include "base/ascii.hpp"
#include "extract/attributes.hpp"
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
      : boxes_(boxes),
        storage_(boxes.storage()),
        model_(boxes, max_extra_cells),
        collector_(boxes, is_table) {
    collector_.mark_exponents();
  }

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

  /// Tables often say yes and no with an icon or a checkbox alone.
  [[nodiscard]] std::string_view picture_in(NodeId cell) const {
    std::string_view meaning;
    const auto enter = [&](NodeId id) {
      if (!meaning.empty() || !storage_.nodes[id].is_element() || is_table(storage_, id))
        return false;
      const Box box = boxes_.of(id);
      if (box.kind == Box::Kind::none) return false;
      if (box.is_visible && storage_.nodes[id].is(Name::img)) {
        meaning = unicode::trim(attribute_text(storage_, id, Name::alt));
      }
      if (box.is_visible && storage_.nodes[id].is(Name::input) && is_ticked(storage_, id))
        meaning = "☑";
      return box.shows_children;
    };
    dom::walk(storage_, cell, enter, [](NodeId) {});
    return meaning;
  }

  void fill(Table& table, const GridCell& cell) {
    std::string_view text = text_of(cell.element);
    if (text.empty()) text = picture_in(cell.element);
    const std::size_t repeats = cell.row_span * cell.column_span - 1;
    model_.count_cells(repeats * (text.size() / bytes_per_repeated_cell));
    for (std::size_t y = cell.row; y < cell.row + cell.row_span; ++y) {
      for (std::size_t x = cell.column; x < cell.column + cell.column_span; ++x) {
        table.rows[y][x] = text;
      }
    }
  }

  const Boxes& boxes_;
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
  const auto add = [&](dom::NodeId id) {
    if (Table table = reader.read(id); table.element) tables.push_back(std::move(table));
  };
  if (boxes.storage().nodes[boxes.root()].type.kind() == NodeKind::fragment) add(boxes.root());
  boxes.for_each_element([&](dom::NodeId id) {
    if (extract::is_table(boxes.storage(), id)) add(id);
  });
  return tables;
}

}  // namespace hornbeam
