#include "hornbeam/tables.hpp"

#include <span>

#include "extraction.hpp"

namespace hornbeam::cli {
namespace {

class TablesCommand final : public ExtractionCommand {
 public:
  void declare(Arguments& arguments) override {
    ExtractionCommand::declare(arguments);
    arguments.flag("--records", records_, "Print a JSON line for each row, keyed by its headers");
  }

 private:
  std::size_t extract(const std::vector<Node>& parts, const ExtractOptions& options,
                      Output& output) const override {
    std::size_t count = 0;
    for (const Node part : parts) {
      for (const Table& table : find_tables(part, options)) {
        if (records_) {
          print_records(table, output);
        } else if (output.json()) {
          print_json(table, output);
        } else {
          if (count != 0 && !output.names_sources()) output.unnamed("\n");
          for (const auto& row : table.rows) output.row(row);
        }
        ++count;
      }
    }
    return count;
  }

  static void print_json(const Table& table, Output& output) {
    JsonObject json;
    json.add("caption", table.caption).add("header_rows", table.header_rows);
    output.record(json.add("rows", table.rows));
  }

  static void print_records(const Table& table, Output& output) {
    const std::vector<std::string> names = table.column_names();
    for (const auto& row : std::span(table.rows).subspan(table.header_rows)) {
      JsonObject json;
      for (std::size_t x = 0; x < names.size(); ++x) json.add(names[x], row[x]);
      output.record(json);
    }
  }

  bool records_ = false;
};

const Registration<TablesCommand> tables_command({
    .name = "tables",
    .summary = "Print each table as CSV or JSON",
    .examples = "hornbeam tables -s '#prices' page.html > prices.csv\n"
                "hornbeam tables --json page.html  # a line for each table\n"
                "hornbeam tables --records page.html  # a line for each row",
});

}  // namespace
}  // namespace hornbeam::cli
