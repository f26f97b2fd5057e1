#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "hornbeam/error.hpp"
#include "hornbeam/format.hpp"
#include "hornbeam/parse.hpp"
#include "support/tree_checks.hpp"

namespace {

// The allocation that will fail, counting from 1; 0 for none.
thread_local std::size_t failing_allocation = 0;

}  // namespace

void* operator new(std::size_t size) {
  if (failing_allocation != 0 && --failing_allocation == 0) throw std::bad_alloc();
  return hornbeam::detail::reallocate(nullptr, size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace hornbeam {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string repeated(std::string_view piece, int count) {
  std::string whole;
  for (int number = 0; number < count; ++number) {
    for (const char c : piece) whole += c == '#' ? std::to_string(number) : std::string(1, c);
  }
  return whole;
}

TEST(Limits, SizeCountsBeforeAndAfterDecoding) {
  const ParseOptions options{.encoding = "latin1", .limits = {.max_bytes = 4}};
  EXPECT_EQ(parse_bytes("1234", options).body().text_content(), "1234");
  for (const char* bytes : {"12345", "\xE9\xE9\xE9"}) {
    EXPECT_THAT([&] { return parse_bytes(bytes, options); },
                ThrowsMessage<LimitError>(HasSubstr("max_bytes")));
  }
}

TEST(Limits, AmplifyingInputMeetsTheNodeLimit) {
  for (const std::string& html :
       {"<p>" + repeated("<b id=#>", 500) + repeated("<p>x", 500),
        "<select>" + repeated("<selectedcontent></selectedcontent>", 2000) +
            repeated("<option selected>", 2000),
        repeated("<?marker name='a'>", 2000) + repeated("<p><template for=a></template>", 2000)}) {
    EXPECT_THAT([&] { return parse(html, {.limits = {.max_extra_nodes = 100}}); },
                ThrowsMessage<LimitError>(HasSubstr("max_extra_nodes")));
  }
}

TEST(Limits, DepthHasNone) {
  constexpr int depth = 100'000;
  for (const Dialect dialect : {Dialect::standard, Dialect::ui}) {
    const Document document = parse(repeated("<div>", depth) + "x", {.dialect = dialect});
    EXPECT_EQ(document.root().text_content(), "x");
    EXPECT_GE(document.to_html().size(), depth * std::string_view("<div></div>").size());
    for (const Format as : {Format::pretty, Format::tree, Format::json}) {
      EXPECT_LT(format(document.root(), as).size(), depth * 300U);
    }
  }
}

// The sanitizers' run of this test finds any leak.
TEST(Limits, RunningOutOfMemoryThrows) {
  const std::string html =
      "<meta charset=koi8-r><x-y a-long-attribute='&lt;'>\xC1" + repeated("<b>", 40) +
      "<p></b><table>a<td><select><selectedcontent></selectedcontent><option>a</table><body b>";
  std::ignore = parse_bytes(html);  // Builds the encoding's table, which lasts.
  std::size_t failures = 0;
  for (bool done = false; !done;) {
    failing_allocation = failures + 1;
    try {
      std::ignore = test::parse_in_chunks(html, 50, {.diagnostics = true}).to_html();
      done = true;
    } catch (const std::bad_alloc&) {
      ++failures;
    }
  }
  failing_allocation = 0;
  EXPECT_GT(failures, 20U);
}

}  // namespace
}  // namespace hornbeam
