// Resolving, listing and rewriting URLs.
#include "hornbeam/error.hpp"
#include "hornbeam/url.hpp"
#include "module.hpp"

HORNBEAM_PYTHON_KEYWORDS(hornbeam::UrlSyntax, "attribute", "srcset", "list", "refresh", "css");

namespace hornbeam::python {
namespace {

using UrlRecord = Annotated<"hornbeam.records.UrlReference">;

List<UrlRecord> find_urls(DocumentRef self) {
  nb::list references;
  const Reading reading(self.lock());
  const PausedCollector paused;
  visit_urls(self.document(), [&](const UrlReference& reference) {
    references.append(record<"hornbeam.records.UrlReference">(
        reference.url, reference.absolute(), self.at(reference.element),
        checked(shared_str(reference.attribute)), reference.syntax));
  });
  return nb::borrow<List<UrlRecord>>(references);
}

using Rewrite = nb::typed<nb::callable, std::optional<std::string>(UrlRecord)>;

/// Asks for every replacement before it makes any, so that `rewrite` is free to read the document.
std::size_t rewrite_each_url(DocumentRef self, const Rewrite& rewrite) {
  Lock& lock = self.edit_lock();
  lock.wait_to_read();
  const std::uint64_t version = lock.version();
  std::vector<std::optional<std::string>> replacements;
  for (const nb::handle reference : find_urls(self)) {
    if (!nb::try_cast(call_user(rewrite, reference), replacements.emplace_back())) {
      throw nb::type_error("a URL must be rewritten to a str, or to None to keep it");
    }
  }
  const Writing writing(lock);
  if (lock.version() != version + 1) throw EditError("the document was edited during rewrite_urls");
  return writing.run(is_large(self.node), [&] {
    std::size_t next = 0;
    return rewrite_urls(self.document(),
                        [&](const UrlReference&) { return std::move(replacements.at(next++)); });
  });
}

}  // namespace

void bind_urls(nb::module_& module, Methods& document) {
  module.def("resolve_url", resolve_url, "url"_a, "base"_a = "",
             "The absolute URL that a browser makes of `url` on a page at `base`, or None.");
  document
      .def_prop_ro(
          "base_url",
          [](DocumentRef self) {
            self.lock().wait_to_read();
            return base_url(self.document());
          },
          "What relative URLs resolve against: `<base href>`, or else the option. May be empty.")
      .def("find_urls", find_urls,
           "Every URL in order: those of links, images, `srcset`, forms, refreshes and CSS.")
      .def("rewrite_urls", rewrite_each_url, "rewrite"_a,
           "Replaces each URL for which `rewrite` returns one, and returns how many changed.\n"
           "If it raises, none has.")
      .def(
          "make_urls_absolute",
          [](DocumentRef self) {
            const Writing writing(self.edit_lock());
            return writing.run(is_large(self.node),
                               [&] { return make_urls_absolute(self.document()); });
          },
          "Resolves each relative URL against `base_url`, and returns how many there were.");
}

}  // namespace hornbeam::python
