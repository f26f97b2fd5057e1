// Extracts everything from a page, with and without its styles.
#include <cstdint>
#include <cstdlib>

#include "encoding/validate.hpp"
#include "hornbeam/hornbeam.hpp"

namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hornbeam;
  try {
    const Document page = parse({reinterpret_cast<const char*>(data), size});
    ExtractOptions options = {.max_extra_cells = 10'000};
    if (size % 4 == 0) options.styles = compute_styles(page);
    require(encoding::is_valid_utf8(inner_text(page, options)));
    const std::string markdown = to_markdown(page, options);
    require(encoding::is_valid_utf8(markdown));
    require(to_sections(page, options).empty() == markdown.empty());
    for (const Table& table : find_tables(page, options)) {
      const std::size_t width = table.column_names().size();
      for (const auto& row : table.rows) require(row.size() == width);
    }
    for (const Link& link : find_links(page, options))
      require(link.text.find('\n') == std::string::npos);
    for (const std::string& json : find_metadata(page).json_ld)
      require(json.find('\n') == std::string::npos);
  } catch (const LimitError&) {
    return 0;
  }
  return 0;
}
