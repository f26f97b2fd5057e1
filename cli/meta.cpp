#include <map>

#include "framework/command.hpp"
#include "hornbeam/metadata.hpp"

namespace hornbeam::cli {
namespace {

std::optional<std::string_view> unless_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

/// Every name has a list, so that the shape does not depend on the page.
JsonObject open_graph_record(const Metadata& metadata) {
  std::map<std::string_view, std::vector<std::string_view>> values;
  for (const auto& [name, value] : metadata.open_graph) values[name].push_back(value);
  JsonObject json;
  for (const auto& [name, list] : values) json.add(name, list);
  return json;
}

class MetaCommand final : public Command {
 public:
  std::size_t run(Input& input, Output& output) const override {
    const Metadata metadata = find_metadata(input.document());
    std::vector<JsonObject> feeds;
    for (const Feed& feed : metadata.feeds) {
      feeds.emplace_back()
          .add("url", feed.url)
          .add("type", feed.type)
          .add("title", unless_empty(feed.title));
    }
    std::vector<RawJson> json_ld;
    json_ld.reserve(metadata.json_ld.size());
    for (const std::string& text : metadata.json_ld) json_ld.push_back({text});

    JsonObject json;
    json.add("title", unless_empty(metadata.title));
    json.add("description", unless_empty(metadata.description));
    json.add("language", unless_empty(metadata.language));
    json.add("canonical_url", unless_empty(metadata.canonical_url));
    json.add("open_graph", open_graph_record(metadata)).add("feeds", feeds);
    output.record(json.add("json_ld", json_ld).add("invalid_json_ld", metadata.invalid_json_ld));
    return 1;
  }
};

const Registration<MetaCommand> meta_command({
    .name = "meta",
    .summary = "Print the title, description, Open Graph, feeds and JSON-LD as JSON",
    .examples = "hornbeam meta page.html\n"
                "hornbeam meta crawl.warc.gz | jq -r .title",
});

}  // namespace
}  // namespace hornbeam::cli
