#include "query_command.hpp"

#include <algorithm>

#include "framework/text.hpp"
#include "hornbeam/attribute.hpp"
#include "hornbeam/format.hpp"
#include "hornbeam/url.hpp"

namespace hornbeam::cli {
namespace {

std::string text_of_match(const XPathNode& match) {
  const bool has_children = !match.is_attribute() && match.node().first_child();
  return has_children ? match.node().inner_text() : match.string();
}

std::string text_of_value(const XPathResult& value) {
  return value.empty() ? value.string() : text_of_match(*value.begin());
}

void add_value(JsonObject& json, std::string_view key, const XPathResult& value) {
  if (value.type() == XPathResult::Type::number) {
    json.add(key, value.number());
  } else if (value.type() == XPathResult::Type::boolean) {
    json.add(key, value.boolean());
  } else if (value.type() == XPathResult::Type::node_set && value.empty()) {
    json.add(key, std::nullopt);
  } else {
    json.add(key, text_of_value(value));
  }
}

/// What can be piped on or saved: a declaration of the page's encoding within it says UTF-8.
std::string markup_of(Node node) {
  return node.is_element() && node.first_child() ? format(node, Format::html) : node.to_html();
}

JsonObject describe_match(Node node) {
  JsonObject attributes;
  for (const Attribute attribute : node.attributes())
    attributes.add(attribute.name(), attribute.value());
  JsonObject json;
  json.add("tag", node.node_name()).add("attributes", attributes);
  json.add("text", text_of_match(node)).add("html", node.to_html());
  return json;
}

}  // namespace

void QueryCommand::declare_output(Arguments& arguments, const std::string& query_name) {
  arguments.flag("-t,--text", text_, "Print each match's text, on one line");
  arguments.option("-a,--attr", "NAME", attribute_,
                   "Print this attribute of each match that has it");
  arguments.flag("-c,--count", count_, "Print the number of matches");
  arguments.option("-f,--field", "NAME=" + query_name, fields_,
                   "Add a field to a record for each match; may be repeated");
  arguments.flag("--csv", csv_, "Print CSV with a header row");
  arguments.exclusive({"--text", "--attr", "--count", "--field"});
}

void QueryCommand::prepare(Settings& settings) {
  if (csv_ && settings.json) throw UsageError("--csv excludes --json");
  resolves_links_ = !settings.parse_options.base_url.empty();
  gives_hints_ = settings.errors_are_terminal;
  for (const std::string& field : fields_) {
    auto [name, query] = split_assignment(field, "--field");
    if (std::find(columns_.begin(), columns_.end(), name) != columns_.end()) {
      throw UsageError("two fields are named " + name);
    }
    columns_.push_back(std::move(name));
    add_field(query);
  }
  if (columns_.empty()) columns_.push_back(attribute_.value_or(count_ ? "count" : "text"));
}

std::size_t QueryCommand::run(Input& input, Output& output) const {
  if (resolves_links_) make_urls_absolute(input.document());
  return search(input.document().root(), output);
}

void QueryCommand::check_strings_are_enough() const {
  if (attribute_ || !fields_.empty()) {
    throw UsageError("--attr and --field need a query that finds elements");
  }
}

void QueryCommand::check_one_value_is_enough() const {
  check_strings_are_enough();
  if (count_) throw UsageError("--count needs a query that finds nodes");
}

bool QueryCommand::print(const XPathNode& match, Output& output) const {
  const Node node = match.node();
  if (attribute_) {
    const auto value = node.get_attribute(*attribute_);
    return value && print(*value, output);
  }
  if (!fields_.empty()) {
    print_fields(node, output);
  } else if (text_ || csv_ || match.is_attribute() || node.is_text()) {
    print(text_of_match(match), output);
  } else if (output.json()) {
    output.record(describe_match(node));
  } else {
    output.line(markup_of(node));
  }
  return true;
}

bool QueryCommand::print(std::string_view value, Output& output) const {
  if (output.json()) {
    output.record(JsonObject().add(columns_.front(), value));
  } else if (csv_) {
    output.row({{std::string(value)}});
  } else {
    output.line(join_lines(value));
  }
  return true;
}

void QueryCommand::print_single(const XPathResult& value, Output& output) const {
  if (csv_) output.header_row({{"value"}});
  if (output.json()) {
    JsonObject json;
    add_value(json, "value", value);
    output.record(json);
  } else {
    print(value.string(), output);
  }
}

void QueryCommand::print_fields(Node match, Output& output) const {
  if (csv_) {
    std::vector<std::string> cells;
    for (std::size_t i = 0; i < columns_.size(); ++i)
      cells.push_back(text_of_value(read_field(i, match)));
    output.row(cells);
  } else {
    JsonObject json;
    for (std::size_t i = 0; i < columns_.size(); ++i)
      add_value(json, columns_[i], read_field(i, match));
    output.record(json);
  }
}

void QueryCommand::print_header(Output& output) const {
  if (output.names_sources() &&
      std::find(columns_.begin(), columns_.end(), "source") != columns_.end()) {
    throw UsageError("with many pages, \"source\" names the page; give the field another name");
  }
  if (csv_) output.header_row(columns_);
}

void QueryCommand::print_count(std::size_t count, Output& output) const {
  if (output.json()) {
    output.record(JsonObject().add("count", count));
  } else {
    print(std::to_string(count), output);
  }
}

void QueryCommand::explain_nothing(std::size_t matches, Node root, Output& output) const {
  if (!gives_hints_ || output.names_sources()) return;
  if (matches > 0) {
    output.warn(std::to_string(matches) + " matched, but none has the attribute " + *attribute_);
    return;
  }
  const std::vector<QueryStep> steps = trace(root);
  std::string hint = "nothing matched";
  if (steps.size() > 1) {
    const QueryStep& before = steps[steps.size() - 2];
    hint += ": `" + before.text + "` matched " + std::to_string(before.count) + ", `" +
            steps.back().text + "` 0";
  } else if (!steps.empty()) {
    hint += " `" + steps.back().text + '`';
  }
  output.warn(std::move(hint));
}

}  // namespace hornbeam::cli
