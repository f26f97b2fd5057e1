#include "hornbeam/links.hpp"

#include "extraction.hpp"

namespace hornbeam::cli {
namespace {

class LinksCommand final : public ExtractionCommand {
 public:
  void declare(Arguments& arguments) override {
    ExtractionCommand::declare(arguments);
    arguments.flag("--csv", csv_, "Print CSV with the columns url, text and rel");
    arguments.exclusive({"--csv", "--json"});
  }

 private:
  std::size_t extract(const std::vector<Node>& parts, const ExtractOptions& options,
                      Output& output) const override {
    if (csv_) output.header_row(std::vector<std::string>{"url", "text", "rel"});
    std::size_t count = 0;
    for (const Node part : parts) {
      for (const Link& link : find_links(part, options)) {
        if (csv_) {
          output.row(std::vector{link.url, link.text, link.rel});
        } else if (output.json()) {
          output.record(
              JsonObject().add("url", link.url).add("text", link.text).add("rel", link.rel));
        } else {
          output.line(link.url + '\t' + link.text);
        }
        ++count;
      }
    }
    return count;
  }

  bool csv_ = false;
};

const Registration<LinksCommand> links_command({
    .name = "links",
    .summary = "Print each link's URL and text",
    .examples = "hornbeam links --base https://example.com/ page.html | cut -f1\n"
                "hornbeam links -s article --json page.html",
});

}  // namespace
}  // namespace hornbeam::cli
