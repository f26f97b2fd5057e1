// Visiting and rewriting every URL of a document.
#include <algorithm>
#include <string>
#include <vector>

#include "base/ascii.hpp"
#include "dom/edit_attributes.hpp"
#include "dom/edit_checks.hpp"
#include "dom/walk.hpp"
#include "extract/url.hpp"
#include "extract/url_syntax.hpp"
#include "hornbeam/error.hpp"
#include "hornbeam/url.hpp"

namespace hornbeam {
namespace extract {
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
    const auto enter = [this](dom::NodeId node) {
      if (storage_.nodes[node].is_element()) add_holders_of(node);
      return true;
    };
    dom::walk(storage_, dom::root_node, enter, [](dom::NodeId) {});
    return std::move(holders_);
  }

 private:
  using enum dom::Name;

  void add_holders_of(dom::NodeId element) {
    for (const dom::AttributeRecord& attribute : storage_.attributes(element)) {
      const auto syntax = syntax_of(element, attribute.name);
      // An empty `href` leads to the page itself; an empty `src` leads nowhere.
      const bool is_hyperlink = attribute.name == href && is_one_of(element, a, area);
      if (syntax &&
          (is_hyperlink || !ascii::is_all_whitespace(storage_.strings[attribute.value]))) {
        holders_.push_back({element, attribute.name, *syntax, attribute.value});
      }
    }
    if (storage_.nodes[element].type.name() != style) return;
    for (const Node child : detail::Access::node(storage_, element).child_nodes()) {
      const dom::NodeId node = detail::Access::id(child);
      if (child.is_text()) {
        holders_.push_back({node, none, UrlSyntax::css, storage_.nodes[node].payload});
      }
    }
  }

  [[nodiscard]] std::optional<UrlSyntax> syntax_of(dom::NodeId element, dom::Name attribute) const {
    const auto only_if = [](bool condition, UrlSyntax syntax = UrlSyntax::attribute) {
      return condition ? std::optional(syntax) : std::nullopt;
    };
    switch (attribute) {
      case href:
      case xlink_href:
      case src:
      case poster:
      case formaction: return UrlSyntax::attribute;
      case srcset: return UrlSyntax::srcset;
      case style: return UrlSyntax::css;
      case action: return only_if(is_one_of(element, form));
      case data: return only_if(is_one_of(element, object));
      case cite: return only_if(is_one_of(element, blockquote, q, del, ins));
      case background:
        return only_if(is_one_of(element, body, table, thead, tbody, tfoot, tr, td, th));
      case ping: return only_if(is_one_of(element, a, area), UrlSyntax::list);
      case content: return only_if(is_refresh(element), UrlSyntax::refresh);
      default: return only_if(attribute == imagesrcset_, UrlSyntax::srcset);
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
void for_each_url(const dom::Storage& storage, UrlResolver& resolver, Visit visit) {
  UrlResolver for_base_element(storage.options.base_url, storage.encoding.name);
  css::Arena arena;
  std::vector<FoundUrl> urls;
  for (const UrlHolder& holder : UrlHolderFinder(storage).find()) {
    const Node node = detail::Access::node(storage, holder.node);
    UrlReference reference(
        node.is_text() ? node.parent() : node, storage.names[holder.attribute], holder.syntax,
        storage.nodes[holder.node].is(dom::Name::base) ? for_base_element : resolver);
    urls.clear();
    find_urls(storage.strings[holder.text], holder.syntax, arena, urls);
    for (const FoundUrl& found : urls) {
      reference.url = found.url;
      visit(holder, reference, found);
    }
  }
}

/// The new texts of holders, gathered so that nothing changes until all are known.
class UrlRewrite {
 public:
  explicit UrlRewrite(dom::Storage& storage) noexcept : storage_(storage) {}

  /// Call it in document order.
  void replace(const UrlHolder& holder, const FoundUrl& old, std::string_view url) {
    if (url == old.url) return;
    if (changed_.empty() || changed_.back().holder.node != holder.node ||
        changed_.back().holder.attribute != holder.attribute) {
      finish_text();
      changed_.push_back({holder, texts_.size()});
      unwritten_ = storage_.strings[holder.text];
    }
    texts_.append(unwritten_.data(), old.written.data());
    write_url(texts_, url, old, holder.syntax);
    unwritten_ = {old.written.end(), unwritten_.end()};
    ++count_;
  }

  std::size_t apply() {
    finish_text();
    dom::check_utf8(texts_);
    for (const Change& change : changed_) {
      store(change.holder, std::string_view(texts_).substr(change.start, change.size));
    }
    return count_;
  }

 private:
  struct Change {
    UrlHolder holder;
    std::size_t start;
    std::size_t size = 0;
  };

  void finish_text() {
    texts_ += unwritten_;
    if (!changed_.empty()) changed_.back().size = texts_.size() - changed_.back().start;
  }

  void store(const UrlHolder& holder, std::string_view text) {
    if (holder.attribute == dom::Name::none) {
      return detail::Access::node(storage_, holder.node).set_text(text);
    }
    const dom::Span records = storage_.nodes[holder.node].payload;
    if (const dom::AttributeRecord* record = storage_.find_attribute(records, holder.attribute)) {
      const auto index = static_cast<std::size_t>(record - storage_.attributes(records).data());
      dom::set_attribute_value(storage_, holder.node, index, text);
    }
  }

  dom::Storage& storage_;
  std::vector<Change> changed_;
  std::string texts_;
  std::string_view unwritten_;
  std::size_t count_ = 0;
};

bool holds_placeholder(std::string_view url) noexcept {
  static constexpr std::string_view openings[] = {"{{", "{%", "${", "#{", "<?", "<%", "*|"};
  return std::ranges::any_of(openings, [url](std::string_view opening) {
    return url.find(opening) != std::string_view::npos;
  });
}

bool should_become_absolute(const UrlReference& reference, std::string_view base_scheme) {
  const std::string_view scheme = scheme_of(reference.url);
  // With the base's scheme and no host, as in `https:page.html`, a URL is still relative.
  if (!scheme.empty() && (reference.url.substr(scheme.size()).starts_with("://") ||
                          !ascii::equals_ignoring_case(scheme, base_scheme))) {
    return false;
  }
  const std::string_view holder = reference.element.tag_name();
  const bool is_hyperlink =
      reference.attribute.ends_with("href") && (holder == "a" || holder == "area");
  return (is_hyperlink || !reference.url.starts_with('#')) && !holds_placeholder(reference.url);
}

}  // namespace
}  // namespace extract

std::optional<std::string_view> UrlReference::absolute() const { return resolver_->resolve(url); }

void visit_urls(const Document& document, const std::function<void(const UrlReference&)>& visitor) {
  const dom::Storage& storage = detail::Access::storage(document);
  extract::UrlResolver resolver(storage);
  extract::for_each_url(
      storage, resolver,
      [&](const auto&, const UrlReference& reference, const auto&) { visitor(reference); });
}

std::size_t rewrite_urls(
    Document& document,
    const std::function<std::optional<std::string>(const UrlReference&)>& rewrite) {
  dom::Storage& storage = detail::Access::storage(document);
  extract::UrlResolver resolver(storage);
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
  extract::UrlResolver resolver(storage);
  const std::string_view base_scheme = extract::scheme_of(resolver.base());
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
