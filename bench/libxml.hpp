// libxml2's document and XPath, for the benchmarks that set hornbeam beside it.
#pragma once

#ifdef HORNBEAM_HAVE_LIBXML2
#include <libxml/HTMLparser.h>
#include <libxml/xpath.h>

#include <memory>
#include <string_view>

namespace hornbeam::bench {

class LibxmlDocument {
 public:
  explicit LibxmlDocument(std::string_view html)
      : document_(htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
                                 HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING),
                  xmlFreeDoc),
        context_(xmlXPathNewContext(document_.get()), xmlXPathFreeContext) {}

  /// Builds its index for sorting.
  void number_elements() const { xmlXPathOrderDocElems(document_.get()); }
  [[nodiscard]] xmlXPathContext* context() const { return context_.get(); }

 private:
  std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document_;
  std::unique_ptr<xmlXPathContext, void (*)(xmlXPathContext*)> context_;
};

class LibxmlXPath {
 public:
  explicit LibxmlXPath(const char* text)
      : compiled_(xmlXPathCompile(reinterpret_cast<const xmlChar*>(text)), xmlXPathFreeCompExpr) {}

  void evaluate(const LibxmlDocument& document) const {
    xmlXPathFreeObject(xmlXPathCompiledEval(compiled_.get(), document.context()));
  }

 private:
  std::unique_ptr<xmlXPathCompExpr, void (*)(xmlXPathCompExpr*)> compiled_;
};

}  // namespace hornbeam::bench
#endif
