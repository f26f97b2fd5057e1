#include "hornbeam/document.hpp"

#include "base/ascii.hpp"
#include "dom/storage.hpp"

namespace hornbeam {
namespace {

template <class Range, class Predicate>
Node first_node_that(const Range& nodes, Predicate is_wanted) {
  for (const Node node : nodes) {
    if (is_wanted(node)) return node;
  }
  return {};
}

// The UI dialect implies no `html`, so there `head` and `body` may lie at the top.
Node holder_of_head_and_body(const Document& document) {
  const Node top = document.document_element();
  if (top.tag() == Tag::html) return top;
  return document.options().dialect == Dialect::ui ? document.root() : Node();
}

}  // namespace

Document::Document() : Document(std::make_unique<dom::Storage>(ParseOptions{}, "")) {
  storage_->finish_parsing();
}
Document::Document(std::unique_ptr<dom::Storage> storage) noexcept : storage_(std::move(storage)) {}
Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

Node Document::root() const noexcept { return detail::Access::node(*storage_, dom::root_node); }
Node Document::document_element() const noexcept { return root().first_element_child(); }

Node Document::doctype() const noexcept {
  return first_node_that(root().child_nodes(),
                         [](Node node) { return node.kind() == NodeKind::doctype; });
}

Node Document::head() const noexcept {
  return first_node_that(holder_of_head_and_body(*this).children(),
                         [](Node node) { return node.tag() == Tag::head; });
}

Node Document::body() const noexcept {
  return first_node_that(holder_of_head_and_body(*this).children(), [](Node node) {
    return node.tag() == Tag::body || node.tag() == Tag::frameset;
  });
}

std::string Document::title() const {
  const Node title =
      first_node_that(root().descendants(), [](Node node) { return node.tag() == Tag::title; });
  return ascii::strip_and_collapse_whitespace(title.text_content());
}

bool Document::is_partial() const noexcept {
  const auto is_written = [&](Node node) {
    return node && storage_->nodes[detail::Access::id(node)].offset != dom::no_offset;
  };
  return fragment_context().empty() && !doctype() && !is_written(document_element()) &&
         !is_written(head()) && !is_written(body());
}

QuirksMode Document::quirks_mode() const noexcept { return storage_->quirks_mode; }
Encoding Document::encoding() const noexcept { return storage_->encoding; }
const ParseOptions& Document::options() const noexcept { return storage_->options; }
std::string_view Document::fragment_context() const noexcept { return storage_->fragment_context; }
std::string_view Document::source() const noexcept { return storage_->strings.source(); }

const std::vector<Diagnostic>& Document::diagnostics() const& noexcept {
  return storage_->diagnostics;
}
std::vector<Diagnostic> Document::diagnostics() && { return std::move(storage_->diagnostics); }

}  // namespace hornbeam
