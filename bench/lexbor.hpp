// lexbor's document, for the benchmarks that set hornbeam beside it.
#pragma once

#ifdef HORNBEAM_HAVE_LEXBOR
#include <lexbor/html/html.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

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

}  // namespace hornbeam::bench
#endif
