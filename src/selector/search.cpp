#include "selector/search.hpp"

#include "selector/candidates.hpp"
#include "selector/matcher.hpp"

namespace hornbeam::selector {

using detail::Access;

namespace {

/// The part of `#menu li a` that an ancestor must match and that is rarer than the subject, or
/// null.
const Compound* rarest_ancestor(const Compound& subject) noexcept {
  const Compound* rarest = nullptr;
  Key::Kind best = rarest_key(subject).kind;
  for (const Compound* step = &subject; step->next != nullptr; step = step->next) {
    if (step->relation != Relation::parent && step->relation != Relation::ancestor) continue;
    const Key::Kind kind = rarest_key(*step->next).kind;
    if (kind != Key::Kind::none && (kind < best || best == Key::Kind::none)) {
      best = kind;
      rarest = step->next;
    }
  }
  return rarest;
}

/// As for `*` or `a`, which ask only what candidates are picked by.
bool are_all_candidates_matches(List list, const dom::NameTable& names) noexcept {
  if (list.size() != 1) return false;
  const Compound& subject = *list[0].subject;
  return subject.next == nullptr && subject.simples.empty() &&
         (subject.tag.text.empty() || subject.tag.only_name(names));
}

template <class Visit>
void for_each_match(Node scope, List list, Visit&& visit) {
  if (!scope) return;
  const dom::Storage& storage = Access::storage(scope);
  const NodeId top = Access::id(scope);
  Matcher matcher(storage, {}, top);
  Candidates subjects(storage, list);
  const bool all_match = are_all_candidates_matches(list, storage.names);
  const auto try_subject = [&](NodeId id) {
    return (all_match || matcher.matches(list, id)) && visit(Access::node(storage, id));
  };

  const bool can_narrow = list.size() == 1 && top == dom::root_node && storage.in_order;
  const Compound* ancestor = can_narrow ? rarest_ancestor(*list[0].subject) : nullptr;
  if (ancestor == nullptr) {
    subjects.scan(top, try_subject);
    return;
  }
  NodeId searched = top;
  Candidates(storage, *ancestor).scan(top, [&](NodeId id) {
    if (id > searched && matcher.matches(*ancestor, id)) searched = subjects.scan(id, try_subject);
    return searched == dom::no_node;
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
