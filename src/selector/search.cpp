#include "selector/search.hpp"

#include "dom/walk.hpp"
#include "selector/matcher.hpp"

namespace hornbeam::selector {

using detail::Access;

namespace {

template <class Visit>
void for_each_match(Node scope, List list, Visit&& visit) {
  if (!scope) return;
  const dom::Storage& storage = Access::storage(scope);
  Matcher matcher(storage, {}, Access::id(scope));
  dom::find_descendant(storage, Access::id(scope), [&](NodeId id) {
    return storage.nodes[id].is_element() && matcher.matches(list, id) &&
           visit(Access::node(storage, id));
  });
}

}  // namespace

Node find_first(Node scope, List list) {
  Node first;
  for_each_match(scope, list, [&](Node match) {
    first = match;
    return true;
  });
  return first;
}

std::vector<Node> find_all(Node scope, List list) {
  std::vector<Node> all;
  for_each_match(scope, list, [&](Node match) {
    all.push_back(match);
    return false;
  });
  return all;
}

}  // namespace hornbeam::selector
