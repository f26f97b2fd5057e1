// The public queries.
#include "hornbeam/selector.hpp"

#include "dom/landmarks.hpp"
#include "selector/compiled.hpp"
#include "selector/search.hpp"
#include "selector/strings.hpp"
#include "selector/upward.hpp"

namespace hornbeam {

using detail::Access;

Selector::Selector(std::string_view text, std::size_t max_nesting)
    : compiled_(std::make_shared<const selector::Compiled>(text, max_nesting)) {}

const std::string& Selector::text() const noexcept { return compiled_->text; }

Specificity Selector::specificity() const noexcept {
  return selector::highest_specificity(compiled_->list);
}

bool Selector::gives_strings() const noexcept { return !compiled_->strings.empty(); }

std::vector<std::string_view> Selector::strings(Node scope) const {
  return selector::find_strings(*compiled_, scope, SIZE_MAX);
}

std::optional<std::string_view> Selector::first_string(Node scope) const {
  const std::vector<std::string_view> found = selector::find_strings(*compiled_, scope, 1);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<QueryStep> Selector::trace(Node scope) const {
  const selector::Complex& whole = compiled_->list.front();
  std::vector<const selector::Compound*> paths;
  for (const selector::Compound* path = whole.subject; path != nullptr; path = path->next) {
    if (path->end > whole.begin) paths.push_back(path);
  }
  std::vector<QueryStep> steps;
  for (; !paths.empty(); paths.pop_back()) {
    const selector::Complex part{.subject = paths.back()};
    steps.push_back({text().substr(whole.begin, part.subject->end - whole.begin),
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
  return selector::find_upward(*this, selector.compiled_, selector::Reach::self) != Node();
}

Node Node::closest(const Selector& selector) const {
  return selector::find_upward(is_element() ? *this : parent_element(), selector.compiled_,
                               selector::Reach::ancestors);
}

Node Document::query_selector(const Selector& selector) const {
  return root().query_selector(selector);
}

std::vector<Node> Document::query_selector_all(const Selector& selector) const& {
  return root().query_selector_all(selector);
}

Node Document::get_element_by_id(std::string_view id) const {
  return Access::node(*storage_, dom::element_by_id(*storage_, id));
}

}  // namespace hornbeam
