// The public queries.
#include "hornbeam/selector.hpp"

#include "dom/elements_by_id.hpp"
#include "dom/walk.hpp"
#include "hornbeam/error.hpp"
#include "selector/compiled.hpp"
#include "selector/matcher.hpp"
#include "selector/search.hpp"

namespace hornbeam {

using detail::Access;
using dom::NodeId;

namespace {

/// Collects up to `limit` strings.
std::vector<std::string_view> find_strings(const selector::Compiled& compiled, Node scope,
                                           std::size_t limit) {
  if (compiled.strings.empty()) {
    throw SyntaxError("expected ::text, ::attr(name) or @name", compiled.text,
                      compiled.text.size());
  }
  std::vector<std::string_view> found;
  if (!scope) return found;
  const dom::Storage& storage = Access::storage(scope);
  selector::Matcher matcher(storage, {}, Access::id(scope));
  const auto is_wanted = [&](NodeId element, dom::Name attribute) {
    for (std::size_t i = 0; i < compiled.list.size(); ++i) {
      const dom::NameTest& name = compiled.strings[i];
      const bool is_named =
          attribute == dom::Name::none ? name.text.empty() : name.matches(attribute, storage.names);
      if (!is_named) continue;
      // Only a bare `::text` reaches the text at the top of a fragment.
      const selector::Complex& complex = compiled.list[i];
      const bool is_bare = complex.end == 0;
      if (storage.nodes[element].is_element() ? matcher.matches(complex, element) : is_bare)
        return true;
    }
    return false;
  };
  const auto visit = [&](NodeId id) {
    const dom::NodeRecord& node = storage.nodes[id];
    if (node.is_element()) {
      for (const dom::AttributeRecord& attribute : storage.attributes(id)) {
        if (is_wanted(id, attribute.name)) found.push_back(storage.strings[attribute.value]);
      }
    } else if (node.is_text() && is_wanted(node.parent, dom::Name::none)) {
      found.push_back(storage.data(id));
    }
    return found.size() >= limit;
  };
  if (!visit(Access::id(scope))) dom::find_descendant(storage, Access::id(scope), visit);
  return found;
}

}  // namespace

Selector::Selector(std::string_view text, std::size_t max_nesting)
    : compiled_(std::make_shared<const selector::Compiled>(text, max_nesting)) {}

const std::string& Selector::text() const noexcept { return compiled_->text; }

Specificity Selector::specificity() const noexcept {
  return selector::highest_specificity(compiled_->list);
}

bool Selector::gives_strings() const noexcept { return !compiled_->strings.empty(); }

std::vector<std::string_view> Selector::strings(Node scope) const {
  return find_strings(*compiled_, scope, SIZE_MAX);
}

std::optional<std::string_view> Selector::first_string(Node scope) const {
  const std::vector<std::string_view> found = find_strings(*compiled_, scope, 1);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<QueryStep> Selector::trace(Node scope) const {
  const selector::Complex& whole = compiled_->list.front();
  std::vector<const selector::Compound*> paths;
  for (const selector::Compound* path = whole.subject; path != nullptr; path = path->next) {
    if (path->end > whole.begin) paths.push_back(path);
  }
  std::vector<QueryStep> steps;
  for (auto path = paths.rbegin(); path != paths.rend(); ++path) {
    const selector::Complex part{.subject = *path};
    steps.push_back({text().substr(whole.begin, (*path)->end - whole.begin),
                     selector::find_all(scope, {&part, 1}).size()});
    if (steps.back().count == 0) return steps;
  }
  if (gives_strings()) steps.push_back({text(), strings(scope).size()});
  return steps;
}

Node Node::query_selector(const Selector& selector) const {
  return selector::find_first(*this, selector.compiled_->for_elements());
}

std::vector<Node> Node::query_selector_all(const Selector& selector) const {
  return selector::find_all(*this, selector.compiled_->for_elements());
}

bool Node::matches(const Selector& selector) const {
  const selector::List list = selector.compiled_->for_elements();
  if (!is_element()) return false;
  selector::Matcher matcher(Access::storage(*this), {}, id_);
  matcher.prefer_plain_search();
  return matcher.matches(list, id_);
}

Node Node::closest(const Selector& selector) const {
  const selector::List list = selector.compiled_->for_elements();
  Node element = is_element() ? *this : parent_element();
  if (!element) return {};
  selector::Matcher matcher(Access::storage(*this), {}, element.id_);
  matcher.prefer_plain_search();
  while (element && !matcher.matches(list, element.id_)) element = element.parent_element();
  return element;
}

Node Document::query_selector(const Selector& selector) const {
  return root().query_selector(selector);
}

std::vector<Node> Document::query_selector_all(const Selector& selector) const& {
  return root().query_selector_all(selector);
}

Node Document::get_element_by_id(std::string_view id) const {
  return Access::node(*storage_, storage_->index<dom::ElementsById>().find(id));
}

}  // namespace hornbeam
