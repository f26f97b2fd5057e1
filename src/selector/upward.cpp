#include "selector/upward.hpp"

#include <array>
#include <mutex>
#include <optional>

#include "selector/matcher.hpp"

namespace hornbeam::selector {
namespace {

/// The matchers of a document's last few selectors, with their notes.
struct KeptMatchers {
  struct Kept {
    std::shared_ptr<const Compiled> selector;
    std::optional<Matcher> matcher;
  };

  explicit KeptMatchers(const dom::Storage& document) noexcept : storage(document) {}

  // By text, since a caller who passes a string compiles it anew each time.
  Kept& find(const std::shared_ptr<const Compiled>& selector) const {
    for (Kept& kept : all) {
      if (kept.selector && kept.selector->text == selector->text) return kept;
    }
    Kept& oldest = all[replaced++ % all.size()];
    oldest.matcher.emplace(storage).prefer_plain_search();
    oldest.selector = selector;
    return oldest;
  }

  const dom::Storage& storage;
  mutable std::mutex mutex;
  mutable std::array<Kept, 8> all;
  mutable std::size_t replaced = 0;
};

Node climb(Node element, Matcher& matcher, List list, Reach reach) {
  while (element && !matcher.matches(list, detail::Access::id(element))) {
    element = reach == Reach::ancestors ? element.parent_element() : Node();
  }
  return element;
}

}  // namespace

Node find_upward(Node start, const std::shared_ptr<const Compiled>& selector, Reach reach) {
  const List list = selector->for_elements();
  if (!start.is_element()) return {};
  const dom::Storage& storage = detail::Access::storage(start);
  if (selector->has_lasting_answers) {
    const KeptMatchers& matchers = storage.index<KeptMatchers>();
    // Threads do not wait for each other's searches.
    if (const std::unique_lock lock(matchers.mutex, std::try_to_lock); lock) {
      KeptMatchers::Kept& kept = matchers.find(selector);
      return climb(start, *kept.matcher, kept.selector->list, reach);
    }
  }
  Matcher matcher(storage, {}, detail::Access::id(start));
  matcher.prefer_plain_search();
  return climb(start, matcher, list, reach);
}

}  // namespace hornbeam::selector
