// https://github.github.com/gfm/#tables-extension-
#pragma once

#include <string>
#include <vector>

#include "extract/markdown/block_writer.hpp"
#include "extract/table_model.hpp"

namespace hornbeam::extract::markdown {

/// Writes `grid`, given the Markdown of each of its cells. A cell that spans stands in its first
/// place alone, and rows and columns with nothing in them are left out.
void write_table(const Storage& storage, const Grid& grid, const std::vector<std::string>& contents,
                 BlockWriter& blocks, TextBuffer& out);

}  // namespace hornbeam::extract::markdown
