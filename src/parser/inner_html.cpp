// https://html.spec.whatwg.org/multipage/parsing.html#html-fragment-parsing-algorithm
#include <string>

#include "base/ascii.hpp"
#include "dom/edit_checks.hpp"
#include "dom/edit_tree.hpp"
#include "hornbeam/error.hpp"
#include "parser/pipeline.hpp"

namespace hornbeam {
namespace {

std::string context_for_content_of(Node node) {
  const dom::Storage& storage = detail::Access::storage(node);
  if (node.kind() == NodeKind::fragment) {
    return detail::Access::id(node) == dom::root_node ? storage.fragment_context : "template";
  }
  if (!node.is_element()) throw EditError("only an element or a fragment has inner HTML");
  constexpr std::string_view prefixes[] = {"", "svg ", "math "};
  return std::string(prefixes[static_cast<int>(node.ns())]).append(node.tag_name());
}

bool is_in_form(Node node) noexcept {
  while (node && node.tag() != Tag::form) node = node.parent();
  return static_cast<bool>(node);
}

}  // namespace

void Node::set_inner_html(std::string_view html) const {
  dom::Storage& storage = dom::storage_to_edit(*this);
  dom::check_utf8(html);
  ParseOptions options = storage.options;
  options.diagnostics = false;
  parser::Pipeline pipeline(options, context_for_content_of(*this), html);
  pipeline.storage().quirks_mode = storage.quirks_mode;
  if (parser::TreeBuilder* const builder = pipeline.standard_builder()) {
    // Only a `form` tag cares, and without one the climb is saved.
    const bool may_have_form = ascii::to_lower(html).find("<form") != std::string::npos;
    builder->describe_context(may_have_form && is_in_form(*this),
                              get_attribute("encoding").value_or(""));
  }
  pipeline.run(tokenizer::Input::complete);
  const Document fragment = pipeline.finish();
  dom::replace_children_with_copies(storage, id_, detail::Access::storage(fragment));
}

}  // namespace hornbeam
