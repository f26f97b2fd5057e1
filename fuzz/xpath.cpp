// The first line is an expression and the rest a page. An edit that changes nothing but the order
// of the records must not change the result.
#include <cstdint>
#include <cstdlib>

#include "hornbeam/hornbeam.hpp"
#include "query_input.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hornbeam;
  const fuzz::QueryInput input(data, size);
  try {
    const XPath expression(input.query);
    const Document page = parse(input.page);
    const auto variables = [&] {
      return XPathVariables{{"n", 2}, {"s", "a"}, {"b", true}, {"v", page.xpath("//p | //@id")}};
    };
    const auto before = expression.evaluate(page.root(), variables()).strings();
    std::ignore = page.head().replace_with(page.head().clone());
    if (expression.evaluate(page.root(), variables()).strings() != before) std::abort();
    std::ignore = expression.trace(page.body(), variables());
  } catch (const SyntaxError& error) {
    if (error.offset() > input.query.size()) std::abort();
  } catch (const LimitError&) {
  }
  return 0;
}
