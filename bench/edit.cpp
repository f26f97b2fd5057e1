// From bytes to bytes: parse, edit, write back. lexbor can only serialize the whole tree anew.
#include <algorithm>
#include <string>
#include <vector>

#include "framework/bench.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/selector.hpp"
#include "hornbeam/url.hpp"
#include "lexbor.hpp"

#ifdef HORNBEAM_HAVE_LEXBOR
#include <lexbor/dom/dom.h>
#endif

namespace hornbeam::bench {
namespace {

constexpr std::string_view mirror = "https://mirror.example/";

std::string with_links_mirrored(std::string_view page) {
  Document document = parse(page);
  rewrite_urls(document, [](const UrlReference& link) {
    std::string url;
    url.reserve(mirror.size() + link.url.size());
    url.append(mirror).append(link.url);
    return url;
  });
  return document.to_source();
}

std::string without_scripts(std::string_view page) {
  static const Selector scripts("script");
  const Document document = parse(page);
  for (const Node script : document.query_selector_all(scripts)) script.remove();
  return document.to_source();
}

#ifdef HORNBEAM_HAVE_LEXBOR

/// lexbor has no call that finds links, so this finds them in the cheapest way, which is less
/// exact than hornbeam's: after each `url(` of CSS, and each comma and space of a `srcset`.
class LexborLinkRewriter {
 public:
  std::string operator()(std::string_view page) {
    const LexborDocument document(page);
    lxb_dom_node_simple_walk(
        document.root(),
        [](lxb_dom_node_t* node, void* self) {
          static_cast<LexborLinkRewriter*>(self)->rewrite(node);
          return LEXBOR_ACTION_OK;
        },
        this);
    return document.to_html();
  }

 private:
  static std::string_view view(const lexbor_str_t& text) {
    return {reinterpret_cast<const char*>(text.data), text.length};
  }

  void rewrite(lxb_dom_node_t* node) {
    if (node->type == LXB_DOM_NODE_TYPE_TEXT && node->parent->local_name == LXB_TAG_STYLE &&
        mirror_after("url(", view(lxb_dom_interface_character_data(node)->data))) {
      lxb_dom_node_text_content_set(node, lexbor_bytes(text_), text_.size());
    }
    if (node->type != LXB_DOM_NODE_TYPE_ELEMENT) return;
    for (lxb_dom_attr_t* attribute = lxb_dom_interface_element(node)->first_attr;
         attribute != nullptr; attribute = attribute->next) {
      if (attribute->value != nullptr && mirror_value(attribute)) {
        lxb_dom_attr_set_value(attribute, lexbor_bytes(text_), text_.size());
      }
    }
  }

  bool mirror_value(const lxb_dom_attr_t* attribute) {
    std::size_t size = 0;
    const lxb_char_t* const bytes = lxb_dom_attr_local_name(attribute, &size);
    const std::string_view name(reinterpret_cast<const char*>(bytes), size);
    const std::string_view value = view(*attribute->value);
    if (name == "style") return mirror_after("url(", value);
    if (name == "srcset") {
      mirror_after(", ", value);
      text_.insert(0, mirror);
      return true;
    }
    if (name != "href" && name != "src" && name != "poster" && name != "action") return false;
    text_.assign(mirror).append(value);
    return true;
  }

  bool mirror_after(std::string_view opening, std::string_view text) {
    text_.clear();
    for (auto at = text.find(opening); at != std::string_view::npos; at = text.find(opening)) {
      const auto url = std::min(text.find_first_not_of("\"'", at + opening.size()), text.size());
      text_.append(text.substr(0, url)).append(mirror);
      text.remove_prefix(url);
    }
    const bool found = !text_.empty();
    if (found || opening != "url(") text_ += text;
    return found;
  }

  std::string text_;
};

std::string lexbor_without_scripts(std::string_view page) {
  const LexborDocument document(page);
  std::vector<lxb_dom_node_t*> scripts;
  lxb_dom_node_simple_walk(
      document.root(),
      [](lxb_dom_node_t* node, void* found) {
        if (node->local_name == LXB_TAG_SCRIPT)
          static_cast<decltype(scripts)*>(found)->push_back(node);
        return LEXBOR_ACTION_OK;
      },
      &scripts);
  std::ranges::for_each(scripts, lxb_dom_node_remove);
  return document.to_html();
}

#endif

const Group edit_group("edit", [](Bench& bench) {
  const Files& pages = bench.pages();
  const auto on_every_page = [&pages](auto edit) {
    return [&pages, edit]() mutable {
      for (const File& page : pages) keep(edit(page.bytes));
    };
  };
  bench.compare({.name = "rewrite every link", .bytes = total_size(pages)},
                {
                    {"hornbeam", on_every_page(with_links_mirrored)},
#ifdef HORNBEAM_HAVE_LEXBOR
                    {"lexbor", on_every_page(LexborLinkRewriter())},
#endif
                });
  bench.compare({.name = "remove every script", .bytes = total_size(pages)},
                {
                    {"hornbeam", on_every_page(without_scripts)},
#ifdef HORNBEAM_HAVE_LEXBOR
                    {"lexbor", on_every_page(lexbor_without_scripts)},
#endif
                });
});

}  // namespace
}  // namespace hornbeam::bench
