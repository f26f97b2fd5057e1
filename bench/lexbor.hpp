// lexbor's document and selectors, for the benchmarks that set hornbeam beside it.
#pragma once

#ifdef HORNBEAM_HAVE_LEXBOR
#include <lexbor/css/css.h>
#include <lexbor/html/html.h>
#include <lexbor/selectors/selectors.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hornbeam::bench {

inline const lxb_char_t* lexbor_bytes(std::string_view text) {
  return reinterpret_cast<const lxb_char_t*>(text.data());
}

class LexborDocument {
 public:
  LexborDocument() = default;
  explicit LexborDocument(std::string_view html) { parse(html); }

  /// Parsing again uses the same memory.
  void parse(std::string_view html) const {
    if (lxb_html_document_parse(get(), lexbor_bytes(html), html.size()) != LXB_STATUS_OK) {
      throw std::runtime_error("lexbor could not parse a page");
    }
  }

  [[nodiscard]] lxb_html_document_t* get() const { return document_.get(); }
  [[nodiscard]] lxb_dom_node_t* root() const { return lxb_dom_interface_node(get()); }
  [[nodiscard]] lxb_dom_node_t* body() const { return lxb_dom_interface_node(get()->body); }

  /// Through a callback, which is faster than lexbor's own growing string.
  [[nodiscard]] std::string to_html() const {
    std::string html;
    const auto append = [](const lxb_char_t* bytes, std::size_t size, void* out) -> lxb_status_t {
      static_cast<std::string*>(out)->append(reinterpret_cast<const char*>(bytes), size);
      return LXB_STATUS_OK;
    };
    lxb_html_serialize_tree_cb(root(), append, &html);
    return html;
  }

 private:
  std::unique_ptr<lxb_html_document_t, lxb_html_document_t* (*)(lxb_html_document_t*)> document_{
      lxb_html_document_create(), lxb_html_document_destroy};
};

class LexborSelector {
 public:
  using Matches = std::vector<lxb_dom_node_t*>;

  explicit LexborSelector(std::string_view text) {
    lxb_css_parser_init(parser_.get(), nullptr);
    lxb_selectors_init(selectors_.get());
    lxb_selectors_opt_set(selectors_.get(), LXB_SELECTORS_OPT_MATCH_FIRST);  // Each element once.
    list_ = lxb_css_selectors_parse(parser_.get(), lexbor_bytes(text), text.size());
    if (list_ == nullptr) throw std::runtime_error("lexbor refuses " + std::string(text));
  }

  [[nodiscard]] Matches find(const LexborDocument& document) const {
    const auto collect = [](lxb_dom_node_t* node, lxb_css_selector_specificity_t,
                            void* out) -> lxb_status_t {
      static_cast<Matches*>(out)->push_back(node);
      return LXB_STATUS_OK;
    };
    Matches matches;
    lxb_selectors_find(selectors_.get(), document.root(), list_, collect, &matches);
    return matches;
  }

 private:
  std::shared_ptr<lxb_css_parser_t> parser_{
      lxb_css_parser_create(), [](auto* parser) { lxb_css_parser_destroy(parser, true); }};
  std::shared_ptr<lxb_selectors_t> selectors_{
      lxb_selectors_create(), [](auto* selectors) { lxb_selectors_destroy(selectors, true); }};
  lxb_css_selector_list_t* list_ = nullptr;
};

}  // namespace hornbeam::bench
#endif
