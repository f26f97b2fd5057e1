#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hornbeam/document.hpp"
#include "hornbeam/extract_options.hpp"

namespace hornbeam {

/// The text of a `<table>` as a rectangle.
struct Table {
  Node element;  ///< The `table`, or the fragment whose rows these are.
  std::string caption;
  /// All of one length, with footers last. A cell that spans is repeated in each place it covers.
  /// The text of a table within a cell is not part of the cell's.
  std::vector<std::vector<std::string>> rows;
  /// How many of the first rows are headers: those of `thead`, or else those with only `th` cells.
  std::size_t header_rows = 0;

  /// A distinct name for each column: its headers joined by " / ", or else its number from 1. A
  /// name that is taken gains a count, as in "Price 2".
  [[nodiscard]] std::vector<std::string> column_names() const;
};

/// The tables at and below `node` that have any cell, in document order. Throws `LimitError` if
/// they have too many cells.
[[nodiscard]] std::vector<Table> find_tables(Node node, const ExtractOptions& options = {});

[[nodiscard]] inline std::vector<Table> find_tables(const Document& document,
                                                    const ExtractOptions& options = {}) {
  return find_tables(document.root(), options);
}
std::vector<Table> find_tables(const Document&& document,
                               const ExtractOptions& options = {}) = delete;

}  // namespace hornbeam
