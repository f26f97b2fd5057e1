// The first line is a selector and the rest a page. A search must agree with matching each element.
#include <cstdint>
#include <cstdlib>

#include "base/ascii.hpp"
#include "hornbeam/hornbeam.hpp"
#include "query_input.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hornbeam;
  const fuzz::QueryInput input(data, size);
  try {
    const Selector selector(input.query);
    const Document page = parse(input.page);
    if (selector.trace(page.root()).empty()) std::abort();
    if (selector.gives_strings()) {
      const bool has_first = selector.first_string(page.root()).has_value();
      if (selector.strings(page.root()).empty() == has_first) std::abort();
      return 0;
    }
    const std::vector<Node> found = page.query_selector_all(selector);
    std::vector<Node> matching;
    for (const Node node : page.root().descendants()) {
      if (node.matches(selector)) matching.push_back(node);
    }
    // For `matches`, the scope is the element itself. An escape could spell `:scope` too.
    const bool may_name_scope = input.query.find_first_of("&\\") != std::string_view::npos ||
                                ascii::to_lower(input.query).find("scope") != std::string::npos;
    if (found != matching && !may_name_scope) std::abort();
  } catch (const SyntaxError& error) {
    if (error.offset() > input.query.size()) std::abort();
  } catch (const LimitError&) {
  }
  return 0;
}
