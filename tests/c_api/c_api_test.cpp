#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <thread>

#include "hornbeam/hornbeam.h"

// In C, the members that an initializer leaves out are meant to be zero.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

namespace {

using testing::HasSubstr;
using DocumentHandle = std::unique_ptr<hornbeam_document, decltype(&hornbeam_document_free)>;
using SelectorHandle = std::unique_ptr<hornbeam_selector, decltype(&hornbeam_selector_free)>;

DocumentHandle parsed(std::string_view html, const hornbeam_options& options = {}) {
  hornbeam_document* document = nullptr;
  EXPECT_EQ(hornbeam_parse(html.data(), html.size(), &options, &document), HORNBEAM_OK);
  return {document, hornbeam_document_free};
}

SelectorHandle compiled(const char* text) {
  hornbeam_selector* selector = nullptr;
  EXPECT_EQ(hornbeam_selector_compile(text, &selector), HORNBEAM_OK);
  return {selector, hornbeam_selector_free};
}

hornbeam_node first(const DocumentHandle& document, const char* selector) {
  hornbeam_node node;
  EXPECT_EQ(hornbeam_query_selector(hornbeam_document_root(document.get()),
                                    compiled(selector).get(), &node),
            HORNBEAM_OK);
  return node;
}

std::string_view text_of(hornbeam_view view) { return {view.data, view.size}; }

std::string taken(hornbeam_string string) {
  std::string text = string.data;
  EXPECT_EQ(text.size(), string.size);
  hornbeam_string_free(string);
  return text;
}

std::string written(hornbeam_node node, hornbeam_format format = HORNBEAM_FORMAT_HTML) {
  hornbeam_string string;
  EXPECT_EQ(hornbeam_serialize(node, format, &string), HORNBEAM_OK);
  return taken(string);
}

TEST(CApi, WalksTheTree) {
  const DocumentHandle page = parsed("<p>a<!--b--><svg></svg><template><i>");
  const hornbeam_node p = first(page, "p");
  const hornbeam_node text = hornbeam_node_first_child(p);
  const hornbeam_node last = hornbeam_node_last_child(p);
  EXPECT_EQ(hornbeam_node_kind(text), HORNBEAM_KIND_TEXT);
  EXPECT_EQ(text_of(hornbeam_node_data(hornbeam_node_next_sibling(text))), "b");
  EXPECT_EQ(hornbeam_node_namespace(hornbeam_node_previous_sibling(last)), HORNBEAM_NAMESPACE_SVG);
  EXPECT_EQ(text_of(hornbeam_node_name(hornbeam_node_first_child(hornbeam_node_content(last)))),
            "i");
  EXPECT_TRUE(hornbeam_node_equals(hornbeam_node_parent(text), p));
  EXPECT_FALSE(hornbeam_node_equals(text, p));
  EXPECT_TRUE(hornbeam_node_is_null(hornbeam_node_next_sibling(last)));
}

TEST(CApi, ANullNodeReadsAsEmpty) {
  const hornbeam_node null = hornbeam_node_parent(hornbeam_document_root(nullptr));
  EXPECT_TRUE(hornbeam_node_equals(null, hornbeam_node{}));
  EXPECT_EQ(hornbeam_node_kind(null), HORNBEAM_KIND_NONE);
  EXPECT_EQ(text_of(hornbeam_node_name(null)), "");
  for (const auto format : {HORNBEAM_FORMAT_HTML, HORNBEAM_FORMAT_INNER_HTML, HORNBEAM_FORMAT_TEXT,
                            HORNBEAM_FORMAT_TEXT_CONTENT, HORNBEAM_FORMAT_MARKDOWN}) {
    EXPECT_EQ(written(null, format), "") << format;
  }
}

TEST(CApi, TellsAMissingAttributeFromAnEmptyOne) {
  const DocumentHandle page = parsed("<input Value='a&amp;b' disabled>");
  const hornbeam_node input = first(page, "input");
  EXPECT_EQ(text_of(hornbeam_node_get_attribute(input, "value")), "a&b");
  EXPECT_NE(hornbeam_node_get_attribute(input, "disabled").data, nullptr);
  EXPECT_EQ(hornbeam_node_get_attribute(input, "name").data, nullptr);
  hornbeam_view name;
  ASSERT_TRUE(hornbeam_node_attribute_at(input, 1, &name, nullptr));
  EXPECT_EQ(text_of(name), "disabled");
  EXPECT_FALSE(hornbeam_node_attribute_at(input, 2, &name, nullptr));
}

TEST(CApi, Queries) {
  const DocumentHandle page = parsed("<a href=1>x</a><a>y</a><a href=3>z</a>");
  const hornbeam_node root = hornbeam_document_root(page.get());
  hornbeam_nodes links;
  ASSERT_EQ(hornbeam_query_selector_all(root, compiled("[href]").get(), &links), HORNBEAM_OK);
  ASSERT_EQ(links.size, 2);
  bool is_last = false;
  EXPECT_EQ(hornbeam_matches(links.data[1], compiled(":last-child").get(), &is_last), HORNBEAM_OK);
  EXPECT_TRUE(is_last);
  hornbeam_nodes_free(links);

  ASSERT_EQ(hornbeam_xpath_nodes(root, "//a[not(@href)]", &links), HORNBEAM_OK);
  ASSERT_EQ(links.size, 1);
  EXPECT_EQ(written(links.data[0]), "<a>y</a>");
  hornbeam_nodes_free(links);
  hornbeam_string sum;
  ASSERT_EQ(hornbeam_xpath_string(root, "sum(//@href)", &sum), HORNBEAM_OK);
  EXPECT_EQ(taken(sum), "4");
}

TEST(CApi, WritesEachFormat) {
  const DocumentHandle page =
      parsed("<div><p>a</p><p><a href=c>b</a></div>", {.base_url = "http://x/"});
  const hornbeam_node div = first(page, "div");
  EXPECT_EQ(written(div, HORNBEAM_FORMAT_INNER_HTML), R"(<p>a</p><p><a href="c">b</a></p>)");
  EXPECT_EQ(written(div, HORNBEAM_FORMAT_TEXT), "a\n\nb");
  EXPECT_EQ(written(div, HORNBEAM_FORMAT_TEXT_CONTENT), "ab");
  EXPECT_EQ(written(div, HORNBEAM_FORMAT_MARKDOWN), "a\n\n[b](http://x/c)\n");
  EXPECT_THAT(written(div, HORNBEAM_FORMAT_PRETTY), HasSubstr("\n  <p>a</p>\n"));
  EXPECT_THAT(written(div, HORNBEAM_FORMAT_JSON), HasSubstr(R"("div")"));
}

TEST(CApi, HonoursOptions) {
  const auto html = [](std::string_view input, const hornbeam_options& options) {
    return written(hornbeam_document_root(parsed(input, options).get()));
  };
  EXPECT_EQ(html("<td>\xE0", {.encoding = "koi8-r", .fragment_context = "tr"}), "<td>Ю</td>");
  EXPECT_EQ(html("<noscript><b>", {.fragment_context = "p", .scripting = true}),
            "<noscript><b></noscript>");
  EXPECT_EQ(html("<table><tr></tr></table>", {.fragment_context = "div", .ui_dialect = true}),
            "<table><tr></tr></table>");
  EXPECT_EQ(text_of(hornbeam_document_encoding(parsed("<meta charset=sjis>").get())), "Shift_JIS");
}

TEST(CApi, AFailureGivesAStatusAMessageAndZeros) {
  const auto expect_failure = [](hornbeam_status found, hornbeam_status wanted, const char* words) {
    EXPECT_EQ(found, wanted) << words;
    EXPECT_THAT(hornbeam_error_message(), HasSubstr(words));
  };
  const DocumentHandle page = parsed("");
  hornbeam_document* document = page.get();
  const hornbeam_options small{.max_bytes = 2};
  const hornbeam_options unknown{.encoding = "klingon"};
  expect_failure(hornbeam_parse("abc", 3, &small, &document), HORNBEAM_ERROR_LIMIT, "limit");
  EXPECT_EQ(document, nullptr);
  expect_failure(hornbeam_parse("", 0, &unknown, &document), HORNBEAM_ERROR_ENCODING, "klingon");
  expect_failure(hornbeam_parse(nullptr, 1, nullptr, &document), HORNBEAM_ERROR_ARGUMENT, "bytes");
  expect_failure(hornbeam_parse("", 0, nullptr, nullptr), HORNBEAM_ERROR_ARGUMENT, "result");
  expect_failure(hornbeam_parse_file("none.html", nullptr, &document), HORNBEAM_ERROR_FILE,
                 "none.html");
  hornbeam_selector* selector = nullptr;
  expect_failure(hornbeam_selector_compile("a:nope", &selector), HORNBEAM_ERROR_SYNTAX,
                 " of a:nope");
  hornbeam_nodes nodes;
  expect_failure(hornbeam_query_selector_all({}, nullptr, &nodes), HORNBEAM_ERROR_ARGUMENT,
                 "selector");
  hornbeam_nodes_free(nodes);
  std::thread([] { EXPECT_STREQ(hornbeam_error_message(), ""); }).join();
}

TEST(CApi, HasAVersion) {
  EXPECT_THAT(hornbeam_version(), testing::MatchesRegex("[0-9]+\\.[0-9]+\\.[0-9]+"));
}

}  // namespace
