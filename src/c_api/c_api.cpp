#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "hornbeam/error.hpp"
#include "hornbeam/file.hpp"
#include "hornbeam/format.hpp"
#include "hornbeam/hornbeam.h"
#include "hornbeam/markdown.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/selector.hpp"
#include "hornbeam/xpath.hpp"

struct hornbeam_document {
  hornbeam::Document document;
};

struct hornbeam_selector {
  hornbeam::Selector selector;
};

namespace hornbeam::c_api {
namespace {

static_assert(sizeof(Node) <= sizeof(hornbeam_node) && std::is_trivially_copyable_v<Node>);
static_assert(HORNBEAM_KIND_FRAGMENT == static_cast<int>(NodeKind::fragment));
static_assert(HORNBEAM_NAMESPACE_MATHML == static_cast<int>(Namespace::mathml));

thread_local std::string error_text;
thread_local const char* error_message = "";

hornbeam_status fail(hornbeam_status status, const char* message,
                     const SyntaxError* place = nullptr) noexcept {
  try {
    error_text = message;
    if (place != nullptr)
      error_text += " at byte " + std::to_string(place->offset()) + " of " + place->query();
    error_message = error_text.c_str();
  } catch (const std::bad_alloc&) {
    error_message = "out of memory";
  }
  return status;
}

template <class Pointer>
Pointer required(Pointer pointer, const char* name) {
  if (pointer == nullptr) throw std::invalid_argument(std::string(name) + " is a null pointer");
  return pointer;
}

/// Stores what `make` returns, or zeros if it throws.
template <class Result, class Make>
hornbeam_status produce(Result* result, const Make& make) noexcept {
  try {
    *required(result, "result") = {};
    *result = make();
    return HORNBEAM_OK;
  } catch (const std::invalid_argument& error) {
    return fail(HORNBEAM_ERROR_ARGUMENT, error.what());
  } catch (const std::bad_alloc&) {
    return fail(HORNBEAM_ERROR_MEMORY, "out of memory");
  } catch (const LimitError& error) {
    return fail(HORNBEAM_ERROR_LIMIT, error.what());
  } catch (const EncodingError& error) {
    return fail(HORNBEAM_ERROR_ENCODING, error.what());
  } catch (const SyntaxError& error) {
    return fail(HORNBEAM_ERROR_SYNTAX, error.what(), &error);
  } catch (const FileError& error) {
    return fail(HORNBEAM_ERROR_FILE, error.what());
  } catch (const std::exception& error) {
    return fail(HORNBEAM_ERROR_OTHER, error.what());
  }
}

Node from_c(hornbeam_node handle) noexcept {
  Node node;
  std::memcpy(static_cast<void*>(&node), &handle, sizeof node);
  return node;
}

hornbeam_node to_c(Node node) noexcept {
  hornbeam_node handle{};
  if (node) std::memcpy(&handle, &node, sizeof node);
  return handle;
}

hornbeam_view to_view(std::string_view text) noexcept {
  return {text.empty() ? "" : text.data(), text.size()};
}

hornbeam_string to_owned(std::string text) {
  auto* owner = new std::string(std::move(text));
  return {owner->c_str(), owner->size(), owner};
}

hornbeam_nodes to_owned(const std::vector<Node>& nodes) {
  auto* handles = new hornbeam_node[nodes.size()];
  std::ranges::transform(nodes, handles, to_c);
  return {handles, nodes.size(), handles};
}

ParseOptions from_c(const hornbeam_options* given) {
  ParseOptions options;
  if (given == nullptr) return options;
  if (given->encoding != nullptr) options.encoding = given->encoding;
  if (given->base_url != nullptr) options.base_url = given->base_url;
  options.scripting = given->scripting;
  if (given->ui_dialect) options.dialect = Dialect::ui;
  if (given->max_bytes != 0) options.limits.max_bytes = given->max_bytes;
  if (given->max_extra_nodes != 0) options.limits.max_extra_nodes = given->max_extra_nodes;
  return options;
}

const Selector& from_c(const hornbeam_selector* selector) {
  return required(selector, "selector")->selector;
}

hornbeam_document* new_document(std::string_view bytes, const hornbeam_options* options) {
  const char* context = options != nullptr ? options->fragment_context : nullptr;
  return new hornbeam_document{context != nullptr
                                   ? parse_fragment_bytes(bytes, context, from_c(options))
                                   : parse_bytes(bytes, from_c(options))};
}

hornbeam_selector* new_selector(const char* text) { return new hornbeam_selector{text}; }

std::string write(Node node, hornbeam_format as) {
  switch (as) {
    case HORNBEAM_FORMAT_HTML: return node.to_html();
    case HORNBEAM_FORMAT_INNER_HTML: return node.inner_html();
    case HORNBEAM_FORMAT_PRETTY: return format(node, Format::pretty);
    case HORNBEAM_FORMAT_JSON: return format(node, Format::json);
    case HORNBEAM_FORMAT_TEXT: return node.inner_text();
    case HORNBEAM_FORMAT_TEXT_CONTENT: return node.text_content();
    case HORNBEAM_FORMAT_MARKDOWN: return to_markdown(node);
  }
  throw std::invalid_argument("format is not a hornbeam_format");
}

}  // namespace

// A function with C linkage is the same one in every namespace.
extern "C" {

const char* hornbeam_error_message() noexcept { return error_message; }

const char* hornbeam_version() noexcept { return HORNBEAM_VERSION; }

void hornbeam_string_free(hornbeam_string string) noexcept {
  delete static_cast<std::string*>(string.owner);
}

hornbeam_status hornbeam_parse(const char* bytes, size_t size, const hornbeam_options* options,
                               hornbeam_document** result) noexcept {
  return produce(result, [&] {
    return new_document({size == 0 ? "" : required(bytes, "bytes"), size}, options);
  });
}

hornbeam_status hornbeam_parse_file(const char* path, const hornbeam_options* options,
                                    hornbeam_document** result) noexcept {
  return produce(result, [&] {
    return new_document(read_file(required(path, "path"), from_c(options).limits.max_bytes),
                        options);
  });
}

void hornbeam_document_free(hornbeam_document* document) noexcept { delete document; }

hornbeam_view hornbeam_document_encoding(const hornbeam_document* document) noexcept {
  return to_view(document != nullptr ? document->document.encoding().name : "");
}

hornbeam_node hornbeam_document_root(const hornbeam_document* document) noexcept {
  return to_c(document != nullptr ? document->document.root() : Node());
}

hornbeam_node hornbeam_node_parent(hornbeam_node node) noexcept {
  return to_c(from_c(node).parent());
}

hornbeam_node hornbeam_node_first_child(hornbeam_node node) noexcept {
  return to_c(from_c(node).first_child());
}

hornbeam_node hornbeam_node_last_child(hornbeam_node node) noexcept {
  return to_c(from_c(node).last_child());
}

hornbeam_node hornbeam_node_next_sibling(hornbeam_node node) noexcept {
  return to_c(from_c(node).next_sibling());
}

hornbeam_node hornbeam_node_previous_sibling(hornbeam_node node) noexcept {
  return to_c(from_c(node).previous_sibling());
}

hornbeam_node hornbeam_node_content(hornbeam_node node) noexcept {
  return to_c(from_c(node).content());
}

bool hornbeam_node_is_null(hornbeam_node node) noexcept { return !from_c(node); }

bool hornbeam_node_equals(hornbeam_node a, hornbeam_node b) noexcept {
  return from_c(a) == from_c(b);
}

hornbeam_kind hornbeam_node_kind(hornbeam_node node) noexcept {
  return static_cast<hornbeam_kind>(from_c(node).kind());
}

hornbeam_namespace hornbeam_node_namespace(hornbeam_node node) noexcept {
  return static_cast<hornbeam_namespace>(from_c(node).ns());
}

hornbeam_view hornbeam_node_name(hornbeam_node node) noexcept {
  return to_view(from_c(node).node_name());
}

hornbeam_view hornbeam_node_data(hornbeam_node node) noexcept {
  return to_view(from_c(node).data());
}

hornbeam_view hornbeam_node_get_attribute(hornbeam_node node, const char* name) noexcept {
  const auto value = name != nullptr ? from_c(node).get_attribute(name) : std::nullopt;
  return value ? to_view(*value) : hornbeam_view{};
}

bool hornbeam_node_attribute_at(hornbeam_node node, size_t index, hornbeam_view* name,
                                hornbeam_view* value) noexcept {
  const AttributeRange attributes = from_c(node).attributes();
  if (index >= attributes.size()) return false;
  const Attribute attribute = attributes[index];
  if (name != nullptr) *name = to_view(attribute.name());
  if (value != nullptr) *value = to_view(attribute.value());
  return true;
}

void hornbeam_nodes_free(hornbeam_nodes nodes) noexcept {
  delete[] static_cast<hornbeam_node*>(nodes.owner);
}

hornbeam_status hornbeam_selector_compile(const char* text, hornbeam_selector** result) noexcept {
  return produce(result, [&] { return new_selector(required(text, "text")); });
}

void hornbeam_selector_free(hornbeam_selector* selector) noexcept { delete selector; }

hornbeam_status hornbeam_query_selector(hornbeam_node scope, const hornbeam_selector* selector,
                                        hornbeam_node* result) noexcept {
  return produce(result, [&] { return to_c(from_c(scope).query_selector(from_c(selector))); });
}

hornbeam_status hornbeam_query_selector_all(hornbeam_node scope, const hornbeam_selector* selector,
                                            hornbeam_nodes* result) noexcept {
  return produce(result,
                 [&] { return to_owned(from_c(scope).query_selector_all(from_c(selector))); });
}

hornbeam_status hornbeam_matches(hornbeam_node node, const hornbeam_selector* selector,
                                 bool* result) noexcept {
  return produce(result, [&] { return from_c(node).matches(from_c(selector)); });
}

hornbeam_status hornbeam_xpath_nodes(hornbeam_node context, const char* expression,
                                     hornbeam_nodes* result) noexcept {
  return produce(result, [&] {
    return to_owned(from_c(context).xpath(required(expression, "expression")).nodes());
  });
}

hornbeam_status hornbeam_xpath_string(hornbeam_node context, const char* expression,
                                      hornbeam_string* result) noexcept {
  return produce(result, [&] {
    return to_owned(from_c(context).xpath(required(expression, "expression")).string());
  });
}

hornbeam_status hornbeam_serialize(hornbeam_node node, hornbeam_format format,
                                   hornbeam_string* result) noexcept {
  return produce(result, [&] { return to_owned(write(from_c(node), format)); });
}

}  // extern "C"
}  // namespace hornbeam::c_api
