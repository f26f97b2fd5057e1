// Visiting and rewriting every URL of a document.
#include <algorithm>
#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "base/ascii.hpp"
#include "dom/edit_checks.hpp"
#include "dom/edit_log.hpp"
#include "dom/url.hpp"
#include "dom/walk.hpp"
#include "extract/url_syntax.hpp"
#include "hornbeam/error.hpp"
#include "hornbeam/url.hpp"

namespace hornbeam {
namespace extract {

/// Looks for the document's base only if some URL is resolved.
class LazyUrlResolver {
 public:
  explicit LazyUrlResolver(const dom::Storage& storage) noexcept : storage_(storage) {}

  dom::UrlResolver& for_page() { return for_page_ ? *for_page_ : for_page_.emplace(storage_); }
  dom::UrlResolver& for_url_of(Node element) {
    if (element.tag() != Tag::base) return for_page();
    return for_base_.emplace(storage_.options.base_url, storage_.encoding.name);
  }

 private:
  const dom::Storage& storage_;
  std::optional<dom::UrlResolver> for_page_;
  std::optional<dom::UrlResolver> for_base_;
};

namespace {

/// An attribute, or a text node of a `style` element, that can hold URLs.
struct UrlHolder {
  dom::NodeId node;
  dom::Name attribute;
  UrlSyntax syntax;
  dom::Span text;
};

class UrlHolderFinder {
 public:
  explicit UrlHolderFinder(const dom::Storage& storage)
      : storage_(storage), imagesrcset_(storage.names.find("imagesrcset")) {}

  std::vector<UrlHolder> find() && {
    holders_.reserve(storage_.attribute_records.size() / 4);
    if (storage_.in_order) {
      add_holders_of_likely_elements();
    } else {
      const auto enter = [this](dom::NodeId node) {
        if (storage_.nodes[node].is_element()) add_holders_of(node);
        return true;
      };
      dom::walk(storage_, dom::root_node, enter, [](dom::NodeId) {});
    }
    return std::move(holders_);
  }

 private:
  using enum dom::Name;

  [[nodiscard]] bool may_hold_url(dom::Name attribute) const noexcept {
    static constexpr dom::NameSet names = {href,       xlink_href, src,    poster, formaction,
                                           srcset,     style,      action, data,   cite,
                                           background, ping,       content};
    return names.contains(attribute) != (attribute == imagesrcset_);  // Either, with no branch.
  }

  /// Few elements hold URLs, and which is hard to predict, so this picks them out without branches.
  void add_holders_of_likely_elements() {
    const auto& records = storage_.attribute_records;
    dom::Buffer<std::uint32_t> found_before;
    found_before.resize(records.size() + 1);
    found_before[0] = 0;
    std::uint32_t found = 0;
    for (std::size_t index = 0; index < records.size(); ++index) {
      found += static_cast<std::uint32_t>(may_hold_url(records[index].name));
      found_before[index + 1] = found;
    }
    const auto is_likely = [&](const dom::NodeRecord& record) {
      const std::uint32_t mask = -static_cast<std::uint32_t>(record.is_element());
      const std::uint32_t first = record.payload.start & mask;
      const std::uint32_t end = first + (record.payload.size & mask);
      const bool is_style = (index_of(record.type.name()) & mask) == index_of(style);
      return found_before[end] + static_cast<unsigned>(is_style) != found_before[first];
    };
    constexpr std::size_t batch = 64;
    for (dom::NodeId first = 0; first < storage_.nodes.size(); first += batch) {
      std::uint64_t likely = 0;
      for (std::size_t bit = std::min(batch, storage_.nodes.size() - first); bit-- != 0;) {
        likely = 2 * likely + static_cast<unsigned>(is_likely(storage_.nodes[first + bit]));
      }
      for (; likely != 0; likely &= likely - 1) add_holders_of(first + std::countr_zero(likely));
    }
  }

  void add_holders_of(dom::NodeId element) {
    for (const dom::AttributeRecord& attribute : storage_.attributes(element)) {
      if (!may_hold_url(attribute.name)) continue;
      const auto syntax = syntax_of(element, attribute.name);
      // An empty `href` leads to the page itself; an empty `src` leads nowhere.
      const bool is_hyperlink = attribute.name == href && is_one_of(element, a, area);
      if (syntax &&
          (is_hyperlink || !ascii::is_all_whitespace(storage_.strings[attribute.value]))) {
        holders_.emplace_back(element, attribute.name, *syntax, attribute.value);
      }
    }
    if (storage_.nodes[element].type.name() != style) return;
    for (const Node child : detail::Access::node(storage_, element).child_nodes()) {
      const dom::NodeId node = detail::Access::id(child);
      if (child.is_text()) {
        holders_.emplace_back() = {node, none, UrlSyntax::css, storage_.nodes[node].payload};
      }
    }
  }

  /// For an attribute that `may_hold_url`.
  [[nodiscard]] std::optional<UrlSyntax> syntax_of(dom::NodeId element, dom::Name attribute) const {
    const auto only_if = [](bool condition, UrlSyntax syntax = UrlSyntax::attribute) {
      return condition ? std::optional(syntax) : std::nullopt;
    };
    switch (attribute) {
      case srcset: return UrlSyntax::srcset;
      case style: return UrlSyntax::css;
      case action: return only_if(is_one_of(element, form));
      case data: return only_if(is_one_of(element, object));
      case cite: return only_if(is_one_of(element, blockquote, q, del, ins));
      case background:
        return only_if(is_one_of(element, body, table, thead, tbody, tfoot, tr, td, th));
      case ping: return only_if(is_one_of(element, a, area), UrlSyntax::list);
      case content: return only_if(is_refresh(element), UrlSyntax::refresh);
      default: return attribute == imagesrcset_ ? UrlSyntax::srcset : UrlSyntax::attribute;
    }
  }

  template <class... Names>
  [[nodiscard]] bool is_one_of(dom::NodeId element, Names... names) const noexcept {
    return (storage_.nodes[element].is(names) || ...);
  }
  [[nodiscard]] bool is_refresh(dom::NodeId element) const noexcept {
    const std::string_view pragma = storage_.attribute(element, http_equiv).value_or("");
    return is_one_of(element, meta) && ascii::equals_ignoring_case(pragma, "refresh");
  }

  const dom::Storage& storage_;
  const dom::Name imagesrcset_;
  std::vector<UrlHolder> holders_;
};

/// Calls `visit(holder, reference, found)` for each URL. All holders are found first, so it is safe
/// for `visit` to edit the document.
template <class Visit>
void for_each_url(const dom::Storage& storage, LazyUrlResolver& resolver, Visit visit) {
  css::Arena arena;
  std::vector<FoundUrl> urls;
  for (const UrlHolder& holder : UrlHolderFinder(storage).find()) {
    const Node node = detail::Access::node(storage, holder.node);
    UrlReference reference(node.is_text() ? node.parent() : node, storage.names[holder.attribute],
                           holder.syntax, resolver);
    urls.clear();
    find_urls(storage.strings[holder.text], holder.syntax, arena, urls);
    for (const FoundUrl& found : urls) {
      reference.url = {found.url.data(), found.url.size()};
      visit(holder, reference, found);
    }
  }
}

/// The new texts of holders, gathered so that nothing changes until all are known.
class UrlRewrite {
 public:
  explicit UrlRewrite(dom::Storage& storage) : storage_(storage) {
    changed_.reserve(storage.attribute_records.size() / 4);
  }

  /// Call it in document order.
  void replace(const UrlHolder& holder, const FoundUrl& old, std::string_view url) {
    if (url == old.url) return;
    dom::check_utf8(url);
    ++count_;
    if (&holder != unfinished_) {
      finish_text();
      const bool is_whole = holder.syntax == UrlSyntax::attribute;
      changed_.emplace_back(holder.node, holder.attribute, holder.syntax,
                            is_whole ? storage_.strings.add(url) : dom::Span());
      if (is_whole) return;
      unfinished_ = &holder;
      unwritten_ = storage_.strings[holder.text];
      text_.clear();
    }
    text_.append(unwritten_.data(), old.written.data() - unwritten_.data());
    write_url(text_, url, old, holder.syntax);
    unwritten_ = {old.written.end(), unwritten_.end()};
  }

  std::size_t apply() {
    finish_text();
    for (const UrlHolder& holder : changed_) store(holder);
    return count_;
  }

 private:
  void finish_text() {
    if (std::exchange(unfinished_, nullptr) == nullptr) return;
    UrlHolder& holder = changed_.back();
    holder.text = storage_.strings.add(text_, text_.size() + unwritten_.size());
    storage_.strings.extend(holder.text, unwritten_);
    if (holder.attribute == dom::Name::none) {
      dom::check_data(storage_, holder.node, storage_.strings[holder.text]);
    }
  }

  void store(const UrlHolder& holder) {
    dom::begin_change(storage_, holder.node);
    if (holder.attribute == dom::Name::none) {
      storage_.nodes[holder.node].payload = holder.text;
      return;
    }
    for (dom::AttributeRecord& record : storage_.own_attributes(holder.node)) {
      if (record.name == holder.attribute) record.value = holder.text;
    }
  }

  dom::Storage& storage_;
  std::vector<UrlHolder> changed_;
  // The last of them may have more URLs to come. Its text so far is new, and the rest is old.
  const UrlHolder* unfinished_ = nullptr;
  std::string text_;
  std::string_view unwritten_;
  std::size_t count_ = 0;
};

bool should_become_absolute(const UrlReference& reference, std::string_view base_scheme) {
  const std::string_view scheme = dom::scheme_of(reference.url);
  // With the base's scheme and no host, as in `https:page.html`, a URL is still relative.
  if (!scheme.empty() && (reference.url.substr(scheme.size()).starts_with("://") ||
                          !ascii::equals_ignoring_case(scheme, base_scheme))) {
    return false;
  }
  const std::string_view holder = reference.element.tag_name();
  const bool is_hyperlink =
      reference.attribute.ends_with("href") && (holder == "a" || holder == "area");
  return (is_hyperlink || !reference.url.starts_with('#')) &&
         !dom::holds_placeholder(reference.url);
}

}  // namespace
}  // namespace extract

std::optional<std::string_view> UrlReference::absolute() const {
  return resolver_->for_url_of(element).resolve(url);
}

void visit_urls(const Document& document, const std::function<void(const UrlReference&)>& visitor) {
  const dom::Storage& storage = detail::Access::storage(document);
  extract::LazyUrlResolver resolver(storage);
  extract::for_each_url(
      storage, resolver,
      [&](const auto&, const UrlReference& reference, const auto&) { visitor(reference); });
}

[[gnu::flatten]] std::size_t rewrite_urls(
    Document& document,
    const std::function<std::optional<std::string>(const UrlReference&)>& rewrite) {
  dom::Storage& storage = detail::Access::storage(document);
  extract::LazyUrlResolver resolver(storage);
  extract::UrlRewrite changes(storage);
  extract::for_each_url(storage, resolver,
                        [&](const auto& holder, const UrlReference& reference, const auto& found) {
                          if (const auto url = rewrite(reference))
                            changes.replace(holder, found, *url);
                        });
  return changes.apply();
}

std::size_t make_urls_absolute(Document& document) {
  dom::Storage& storage = detail::Access::storage(document);
  extract::LazyUrlResolver resolver(storage);
  const std::string_view base_scheme = dom::scheme_of(resolver.for_page().base());
  if (base_scheme.empty()) throw EditError("there is no base URL to make links absolute against");
  extract::UrlRewrite changes(storage);
  extract::for_each_url(storage, resolver,
                        [&](const auto& holder, const UrlReference& reference, const auto& found) {
                          if (!extract::should_become_absolute(reference, base_scheme)) return;
                          if (const auto url = reference.absolute())
                            changes.replace(holder, found, *url);
                        });
  return changes.apply();
}

}  // namespace hornbeam
