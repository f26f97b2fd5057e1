#include "hornbeam/markdown.hpp"

#include "extraction.hpp"

namespace hornbeam::cli {
namespace {

JsonObject section_record(const Section& section) {
  JsonObject json;
  json.add("heading", section.heading).add("level", section.level).add("path", section.path);
  json.add("anchor", section.anchor.empty() ? std::nullopt : std::optional(section.anchor));
  json.add("line", section.line == 0 ? std::nullopt : std::optional(section.line));
  return json.add("markdown", section.markdown);
}

class MarkdownCommand final : public ExtractionCommand {
 public:
  void declare(Arguments& arguments) override {
    ExtractionCommand::declare(arguments);
    arguments.flag("--sections", sections_, "Print a JSON line for each heading");
  }

 private:
  std::size_t extract(const std::vector<Node>& parts, const ExtractOptions& options,
                      Output& output) const override {
    std::string page;
    for (const Node part : parts) {
      if (sections_) {
        for (const Section& section : to_sections(part, options))
          output.record(section_record(section));
      } else if (const std::string markdown = to_markdown(part, options); output.json()) {
        output.record(JsonObject().add("markdown", markdown));
      } else if (!markdown.empty()) {
        page.append(page.empty() ? "" : "\n").append(markdown);
      }
    }
    if (!page.empty()) output.block(page);
    return parts.size();
  }

  bool sections_ = false;
};

const Registration<MarkdownCommand> markdown_command({
    .name = "markdown",
    .summary = "Convert to Markdown",
    .examples = "hornbeam markdown --base https://example.com/a/ page.html\n"
                "hornbeam markdown -s main --remove 'nav, .ad' page.html\n"
                "hornbeam markdown --sections docs/  # a JSON line for each heading",
});

}  // namespace
}  // namespace hornbeam::cli
