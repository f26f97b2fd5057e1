#include "style/template_logic.hpp"

#include "base/ascii.hpp"
#include "dom/url.hpp"

namespace hornbeam::style {

bool has_template_logic(std::string_view text) noexcept {
  for (std::size_t at = 0; (at = text.find('{', at)) != std::string_view::npos; ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("{%") || rest.starts_with("{{#") || rest.starts_with("{{^")) return true;
  }
  return text.find("<?php") != std::string_view::npos || text.find("<%") != std::string_view::npos;
}

TemplateLogic::TemplateLogic(const dom::Storage& storage) {
  for (dom::NodeId id = dom::root_node; id < storage.nodes.size(); ++id) {
    if (storage.nodes[id].is_element()) read_start_tag(storage, id);
  }
}

// The parser takes a directive between attributes for attributes, and joins its end to the next
// name, as in `%}style`.
void TemplateLogic::read_start_tag(const dom::Storage& storage, dom::NodeId element) {
  bool has_directive = false;
  bool is_styled = false;
  std::string_view classes;
  for (const dom::AttributeRecord& attribute : storage.attributes(element)) {
    if (attribute.name == dom::Name::class_) classes = storage.strings[attribute.value];
    is_styled |= attribute.name == dom::Name::style;
    if (index_of(attribute.name) < dom::standard_name_count) continue;
    const std::string_view name = storage.names[attribute.name];
    has_directive |= has_template_logic(name);
    is_styled |= name.ends_with("}style") || name.ends_with("}class");
  }
  const bool has_conditional_style = has_directive && (is_styled || !classes.empty());
  if (!has_conditional_style && !dom::holds_placeholder(classes)) return;
  open_elements_.insert(element);
  if (!has_directive && !has_template_logic(classes)) return;
  while (!classes.empty()) conditional_classes_.insert(ascii::take_word(classes));
}

bool TemplateLogic::decides_match_of(const selector::Complex& selector) const {
  if (conditional_classes_.empty()) return false;
  bool names_one = false;
  for (const auto* compound = selector.subject; compound != nullptr; compound = compound->next) {
    selector::for_each_key(*compound, [&](selector::Key key) {
      names_one |=
          key.kind == selector::Key::Kind::class_name && conditional_classes_.contains(key.text);
    });
  }
  return names_one;
}

}  // namespace hornbeam::style
