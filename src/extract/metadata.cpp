#include "hornbeam/metadata.hpp"

#include <simdjson.h>

#include "base/mime_type.hpp"
#include "extract/boxes.hpp"
#include "extract/hyperlink.hpp"
#include "selector/values.hpp"

namespace hornbeam {
namespace extract {
namespace {

// The prefixes of https://ogp.me/, and the one for products.
bool is_open_graph_name(std::string_view name) {
  const std::size_t colon = name.find(':');
  return colon != std::string_view::npos &&
         is_one_of(name.substr(0, colon), "og", "article", "book", "music", "product", "profile",
                   "video");
}

bool is_open_graph_url(std::string_view name) {
  return is_one_of(name, "og:audio", "og:image", "og:video") || name.ends_with(":url") ||
         name.ends_with(":secure_url");
}

std::string_view without_script_wrappers(std::string_view text) {
  text = ascii::trim(text);
  for (const std::string_view opener : {"<!--", "//", "/*", "<![CDATA[", "*/"}) {
    if (text.starts_with(opener)) text = ascii::trim(text.substr(opener.size()));
  }
  for (const std::string_view closer : {"-->", "*/", "]]>", "/*", "//", ";"}) {
    if (text.ends_with(closer)) text = ascii::trim(text.substr(0, text.size() - closer.size()));
  }
  return text;
}

/// Calls `visit(byte, is_in_string)`; an escaped byte counts as outside.
template <class Visit>
void for_each_json_byte(std::string_view json, Visit visit) {
  bool is_in_string = false;
  bool is_escaped = false;
  for (const char c : json) {
    visit(c, is_in_string && !is_escaped);
    if (c == '"' && !is_escaped) is_in_string = !is_in_string;
    is_escaped = c == '\\' && !is_escaped;
  }
}

// Templates paste text into JSON strings with its line breaks and tabs, which JSON forbids.
std::string with_whitespace_escaped(std::string_view json) {
  std::string result;
  for_each_json_byte(json, [&](char c, bool is_in_string) {
    if (is_in_string && (c == '\n' || c == '\t')) {
      result += c == '\n' ? "\\n" : "\\t";
    } else {
      result += c;
    }
  });
  return result;
}

// JSON puts no bound on a number, but simdjson does. Two digits of each run are as valid as all.
std::string with_short_numbers(std::string_view json) {
  std::string result;
  int digits = 0;
  for_each_json_byte(json, [&](char c, bool is_in_string) {
    digits = ascii::is_digit(c) && !is_in_string ? digits + 1 : 0;
    if (digits <= 2) result += c;
  });
  return result;
}

class MetadataReader {
 public:
  explicit MetadataReader(const Document& document)
      : document_(document), storage_(detail::Access::storage(document)), resolver_(storage_) {}

  Metadata read() && {
    metadata_.title = document_.title();
    const Node html = document_.document_element();
    keep_first(metadata_.language, html.get_attribute("lang").value_or(""));
    keep_first(metadata_.language, html.get_attribute("xml:lang").value_or(""));
    dom::for_each_descendant(storage_, dom::root_node, [this](NodeId id) {
      const NodeRecord& node = storage_.nodes[id];
      if (node.is(Name::meta)) read_meta(id);
      if (node.is(Name::link)) read_link(id);
      if (node.is(Name::script)) read_script(id);
    });
    for (const auto& [name, value] : metadata_.open_graph) {
      if (name == "og:title") keep_first(metadata_.title, value);
      if (name == "og:description") keep_first(metadata_.description, value);
    }
    return std::move(metadata_);
  }

 private:
  static void keep_first(std::string& field, std::string_view value) {
    if (field.empty()) field = ascii::strip_and_collapse_whitespace(value);
  }

  [[nodiscard]] std::string_view attribute(NodeId id, Name name) const {
    return ascii::trim(attribute_text(storage_, id, name));
  }

  void read_meta(NodeId id) {
    const std::string_view content = attribute(id, Name::content);
    if (content.empty()) return;
    const std::string name = ascii::to_lower(attribute(id, Name::name));
    if (name == "description") keep_first(metadata_.description, content);
    if (ascii::equals_ignoring_case(attribute(id, Name::http_equiv), "content-language")) {
      keep_first(metadata_.language, content.substr(0, content.find(',')));
    }
    // The protocol asks for `property`, but its readers take `name` too.
    std::string property = ascii::to_lower(attribute(id, Name::property));
    if (!is_open_graph_name(property)) property = name;
    if (is_open_graph_name(property)) {
      metadata_.open_graph.emplace_back(
          property, is_open_graph_url(property) ? resolver_.resolve(content) : content);
    }
  }

  void read_link(NodeId id) {
    const std::string_view href = attribute(id, Name::href);
    const std::string_view rel = attribute(id, Name::rel);
    if (href.empty()) return;
    if (selector::has_word(rel, "canonical", true)) {
      keep_first(metadata_.canonical_url, resolver_.resolve(href));
    }
    if (!selector::has_word(rel, "alternate", true)) return;
    std::string type = type_of(id);
    if (is_one_of(type, "application/rss+xml", "application/atom+xml", "application/feed+json")) {
      metadata_.feeds.push_back({std::string(resolver_.resolve(href)), std::move(type),
                                 ascii::strip_and_collapse_whitespace(attribute(id, Name::title))});
    }
  }

  [[nodiscard]] std::string type_of(NodeId id) const {
    return ascii::to_lower(essence_of(attribute(id, Name::type)));
  }

  void read_script(NodeId id) {
    if (type_of(id) != "application/ld+json") return;
    const std::string text = detail::Access::node(storage_, id).text_content();
    const std::string json = with_whitespace_escaped(without_script_wrappers(text));
    if (json.empty()) return;
    std::string minified(json.size() + simdjson::SIMDJSON_PADDING, '\0');
    std::size_t size = 0;
    simdjson::error_code error = json_parser_.parse(json).error();
    if (error == simdjson::NUMBER_ERROR)
      error = json_parser_.parse(with_short_numbers(json)).error();
    if (error == simdjson::MEMALLOC) throw std::bad_alloc();
    if (error == simdjson::SUCCESS &&
        simdjson::minify(json.data(), json.size(), minified.data(), size) == simdjson::SUCCESS) {
      minified.resize(size);
      metadata_.json_ld.push_back(std::move(minified));
    } else {
      metadata_.invalid_json_ld.emplace_back(ascii::trim(text));
    }
  }

  const Document& document_;
  const Storage& storage_;
  LinkResolver resolver_;
  simdjson::dom::parser json_parser_;
  Metadata metadata_;
};

}  // namespace
}  // namespace extract

Metadata find_metadata(const Document& document) {
  return extract::MetadataReader(document).read();
}

}  // namespace hornbeam
