// SVG and MathML.
#include "base/utf8.hpp"
#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

// https://html.spec.whatwg.org/multipage/parsing.html#tree-construction-dispatcher
// The adjusted current node is foreign; these are the tokens that are HTML's all the same.
bool TreeBuilder::is_for_foreign_content(const Token& token) const {
  if (token.is_end_of_file()) return false;
  if (!token.is_start() && !token.is_text() && !token.is_null()) return true;
  const OpenElement& node = adjusted_current_node();
  if (is_mathml_text_integration_point(node.type)) return token.is_start(mglyph, malignmark);
  if (is_annotation_xml(node.type) && token.is_start(svg)) return false;
  return !is_html_integration_point(node);
}

// https://html.spec.whatwg.org/multipage/parsing.html#html-integration-point
bool TreeBuilder::is_html_integration_point(const OpenElement& element) const {
  if (!is_annotation_xml(element.type)) return is_svg_integration_point(element.type);
  return rare_ && rare_->html_annotations.contains(element.node);
}

void TreeBuilder::note_html_annotation(NodeId annotation, std::string_view media_type) {
  if (dom::is_html_annotation_encoding(media_type)) {
    rare().html_annotations.insert(annotation);
  }
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inforeign
// `reprocess` hands the token to the current insertion mode.
TreeBuilder::Step TreeBuilder::in_foreign_content(Token& token) {
  if (token.is_null()) {
    Token replacement = token;
    replacement.payload = storage_.strings.add(utf8::replacement_character);
    insert_text(replacement);
  } else if (token.is_text()) {
    insert_text(token);
    if (frameset_ok_ && !is_whitespace(token.payload)) frameset_ok_ = false;
  } else if (token.is_comment_like()) {
    insert_comment(token);
  } else if (token.is_doctype()) {
    ignore(token);
  } else if (breaks_out_of_foreign_content(token)) {
    report(error::unclosed_element, token);
    while (!stack_.current().is_html() && !is_html_integration_point(stack_.current()) &&
           !is_mathml_text_integration_point(stack_.current().type)) {
      stack_.pop();
    }
    return Step::reprocess;
  } else if (token.is_start()) {
    insert_foreign_element(token, adjusted_current_node().type.ns());
  } else {
    return in_foreign_content_end_tag(token);
  }
  return Step::done;
}

bool TreeBuilder::breaks_out_of_foreign_content(const Token& token) const noexcept {
  if (token.is_end()) return token.is_end(br, p);
  const auto has = [&](Name key) { return storage_.find_attribute(token.payload, key) != nullptr; };
  return leaves_foreign_content.contains(token.name) ||
         (token.name == font && (has(color) || has(face) || has(size)));
}

TreeBuilder::Step TreeBuilder::in_foreign_content_end_tag(Token& token) {
  if (stack_.holds_only_root()) return ignore(token);  // Fragment case.
  const Slot slot = stack_.find_foreign(token.name);
  if (!stack_.reaches(slot, Barrier::html_element)) return Step::reprocess;
  if (slot != stack_.top()) report(error::unclosed_element, token);
  stack_.pop_through(slot);
  return Step::done;
}

// Adjusts the token's names first. An attribute's namespace follows from its name, so "adjust
// foreign attributes" is left to Attribute::namespace_uri.
void TreeBuilder::insert_foreign_element(Token& token, Namespace ns) {
  for (std::uint32_t index = 0; index < token.payload.size; ++index) {
    Name& key = storage_.attribute_records[token.payload.start + index].name;
    if (ns == Namespace::svg) key = dom::adjust_svg_attribute_name(key);
    if (ns == Namespace::mathml && key == definitionurl) key = definitionURL;
  }
  if (ns == Namespace::svg) token.name = dom::adjust_svg_tag_name(token.name);

  const NodeId node = insert_element(token, ns);
  if (is_annotation_xml(stack_.current().type)) {
    note_html_annotation(node, storage_.attribute(node, Name::encoding).value_or(""));
  }
  if (std::exchange(token.self_closing, false)) stack_.pop();
}

}  // namespace hornbeam::parser
