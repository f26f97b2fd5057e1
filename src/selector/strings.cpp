#include "selector/strings.hpp"

#include <algorithm>

#include "hornbeam/error.hpp"
#include "selector/candidates.hpp"
#include "selector/matcher.hpp"

namespace hornbeam::selector {
namespace {

bool is_for_text(const NameTest& ending) noexcept { return ending.text.empty(); }

class StringCollector {
 public:
  StringCollector(const Compiled& query, const dom::Storage& storage, NodeId scope)
      : query_(query), storage_(storage), scope_(scope), matcher_(storage, {}, scope) {}

  std::vector<std::string_view> collect(std::size_t enough) {
    const auto visit = [&](NodeId id) {
      if (storage_.nodes[id].is_element()) add_attributes(id);
      if (storage_.nodes[id].is_text()) add_text(id);
      return found_.size() >= enough;
    };
    if (!visit(scope_)) scan(visit);
    return std::move(found_);
  }

 private:
  template <class Visit>
  void scan(Visit&& visit) {
    const std::vector<NameTest>& endings = query_.strings;
    if (std::none_of(endings.begin(), endings.end(), is_for_text)) {
      Candidates(storage_, query_.list).scan(scope_, visit);
      return;
    }
    const bool only_text = std::all_of(endings.begin(), endings.end(), is_for_text);
    dom::TypeScan nodes(storage_, scope_,
                        only_text ? dom::TypeFilter::of(NodeKind::text) : dom::TypeFilter());
    for (auto batch = nodes.next(); !batch.empty(); batch = nodes.next()) {
      if (std::any_of(batch.begin(), batch.end(), visit)) return;
    }
  }

  void add_attributes(NodeId element) {
    for (const dom::AttributeRecord& attribute : storage_.attributes(element)) {
      for (std::size_t i = 0; i < query_.list.size(); ++i) {
        if (!query_.strings[i].matches(attribute.name, storage_.names)) continue;
        if (!matcher_.matches(query_.list[i], element)) continue;
        found_.push_back(storage_.strings[attribute.value]);
        break;
      }
    }
  }

  void add_text(NodeId text) {
    const NodeId parent = storage_.nodes[text].parent;
    for (std::size_t i = 0; i < query_.list.size(); ++i) {
      if (!is_for_text(query_.strings[i])) continue;
      // A bare `::text` also reaches the text at the top of a fragment.
      const bool is_bare = query_.list[i].end == 0;
      if (is_bare ||
          (storage_.nodes[parent].is_element() && matcher_.matches(query_.list[i], parent))) {
        found_.push_back(storage_.data(text));
        return;
      }
    }
  }

  const Compiled& query_;
  const dom::Storage& storage_;
  NodeId scope_;
  Matcher matcher_;
  std::vector<std::string_view> found_;
};

}  // namespace

std::vector<std::string_view> find_strings(const Compiled& query, Node scope, std::size_t enough) {
  if (query.strings.empty()) {
    throw SyntaxError("expected ::text, ::attr(name) or @name", query.text, query.text.size());
  }
  if (!scope) return {};
  return StringCollector(query, detail::Access::storage(scope), detail::Access::id(scope))
      .collect(enough);
}

}  // namespace hornbeam::selector
