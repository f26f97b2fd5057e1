#include "hornbeam/text.hpp"

#include "extraction.hpp"

namespace hornbeam::cli {
namespace {

class TextCommand final : public ExtractionCommand {
  std::size_t extract(const std::vector<Node>& parts, const ExtractOptions& options,
                      Output& output) const override {
    for (const Node part : parts) {
      const std::string text = inner_text(part, options);
      output.json() ? output.record(JsonObject().add("text", text)) : output.block(text);
    }
    return parts.size();
  }
};

const Registration<TextCommand> text_command({
    .name = "text",
    .summary = "Print the readable text",
    .examples = "hornbeam text page.html\n"
                "hornbeam text --visible -s main page.html  # without what the page's CSS hides\n"
                "hornbeam text --json crawl.warc.gz",
});

}  // namespace
}  // namespace hornbeam::cli
