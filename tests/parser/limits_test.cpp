#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hornbeam/error.hpp"
#include "hornbeam/format.hpp"
#include "hornbeam/parse.hpp"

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

}  // namespace
}  // namespace hornbeam
