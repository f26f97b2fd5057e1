// Edits a document at random and writes it back; then rewrites its URLs.
#include <cstdio>
#include <cstdlib>

#include "edit/random_edits.hpp"
#include "hornbeam/url.hpp"

namespace {

void require_none(const std::string& fault) {
  if (fault.empty()) return;
  std::fputs(fault.c_str(), stderr);
  std::abort();
}

std::size_t count_urls(const hornbeam::Document& document) {
  std::size_t count = 0;
  visit_urls(document, [&](const hornbeam::UrlReference& link) {
    ++count;
    const std::string absolute(link.absolute().value_or("x:"));
    require_none(hornbeam::resolve_url(absolute) == absolute ? "" : "not stable: " + absolute);
  });
  return count;
}

}  // namespace

// The first byte chooses the options, and the second the edits.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hornbeam;
  if (size < 2) return 0;
  const std::string_view markup(reinterpret_cast<const char*>(data) + 2, size - 2);
  const ParseOptions options{.dialect = (data[0] & 1) != 0 ? Dialect::ui : Dialect::standard,
                             .scripting = (data[0] & 2) != 0,
                             .base_url = "https://example.com/a/b?c"};
  const auto parse_input = [&] {
    return (data[0] & 4) != 0 ? parse_fragment(markup, "div", options) : parse(markup, options);
  };

  Document document = parse_input();
  test::RandomEdits edits(document, data[1]);
  for (int i = 0; i <= data[0] >> 5; ++i) edits.edit();
  require_none(edits.fault());

  document = parse_input();
  const std::size_t urls = count_urls(document);
  rewrite_urls(document, [](const UrlReference& link) { return "a'\" (" + std::string(link.url); });
  require_none(count_urls(document) == urls ? "" : "a URL left its place");
  require_none(test::RandomEdits(document, 0).fault());
  return 0;
}
