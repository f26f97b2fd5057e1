#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>
#include <thread>
#include <unordered_set>

#include "dom/names.hpp"
#include "hornbeam/parse.hpp"

namespace hornbeam {
namespace {

static_assert(std::ranges::forward_range<decltype(Node().descendants())>);
static_assert(std::ranges::view<decltype(Node().children())>);
static_assert(std::ranges::borrowed_range<decltype(Node().ancestors())>);
static_assert(std::ranges::sized_range<AttributeRange> &&
              std::ranges::forward_range<AttributeRange>);

template <class Range>
std::string names_of(Range nodes) {
  std::string names;
  for (const Node node : nodes) names.append(node.node_name()) += ' ';
  return names;
}

TEST(Node, RangesGoThroughTheTree) {
  const Document document =
      parse("<div>a<p><b></b></p><!--c--><template><i></i></template><?d></div><hr>");
  const Node div = document.body().first_child();
  EXPECT_EQ(names_of(div.children()), "p template ");
  EXPECT_EQ(names_of(div.child_nodes()), "#text p #comment template d ");
  EXPECT_EQ(names_of(div.descendants()), "#text p b #comment template d ");
  EXPECT_EQ(names_of(div.ancestors()), "body html #document ");
  EXPECT_EQ(names_of(div.last_element_child().content().descendants()), "i ");
  EXPECT_EQ(
      names_of(div.descendants() | std::views::filter(&Node::is_element) | std::views::take(2)),
      "p b ");
  EXPECT_EQ(div.last_element_child().previous_element_sibling(), div.first_element_child());
  EXPECT_FALSE(div.previous_sibling());
  EXPECT_FALSE(document.document_element().parent_element());
  EXPECT_EQ(document.document_element().parent(), document.root());
}

TEST(Node, ANullOneReadsAsEmpty) {
  const Document document = parse("");
  const Node none = document.body().first_child().next_sibling().parent().last_child();
  EXPECT_EQ(none, Node());
  EXPECT_EQ(none.kind(), NodeKind::none);
  EXPECT_EQ(none.tag(), Tag::unknown);
  EXPECT_EQ(none.to_html() + none.inner_html() + none.text_content(), "");
  EXPECT_TRUE(none.descendants().empty() && none.attributes().empty() && none.tag_name().empty());
  EXPECT_FALSE(none.get_attribute("id") || none.position() || none.content());
}

TEST(Node, TellsWhatItIs) {
  const Document document = parse(
      "<!DOCTYPE html PUBLIC 'p' 's'><title> a\n b "
      "</title><A></A><X-Y></X-Y><svg><a/><path/></svg>");
  EXPECT_EQ(document.title(), "a b");
  EXPECT_EQ(document.head().tag(), Tag::head);
  EXPECT_EQ(document.doctype().public_id(), "p");
  EXPECT_EQ(document.doctype().system_id(), "s");
  std::vector<Tag> tags;
  for (const Node node : document.body().descendants()) tags.push_back(node.tag());
  EXPECT_EQ(tags, (std::vector{Tag::a, Tag::unknown, Tag::svg, Tag::unknown, Tag::path}));
  EXPECT_EQ(names_of(document.body().children()), "a x-y svg ");
  EXPECT_EQ(document.body().last_child().ns(), Namespace::svg);
}

TEST(Node, ReadsAttributes) {
  const Document fragment =
      parse_fragment("<p class=' a b' hidden xml:lang=c><svg viewbox=1 xlink:href=&lt;>");
  const Node p = fragment.document_element();
  const Node svg = p.first_child();
  EXPECT_EQ(p.get_attribute("HIDDEN"), "");
  EXPECT_TRUE(p.has_class("b") && !p.has_class("a b") && !p.has_attribute("id"));
  EXPECT_EQ(p.attributes()[2].namespace_uri(), "");
  EXPECT_EQ(svg.get_attribute("viewBox"), "1");
  EXPECT_FALSE(svg.has_attribute("viewbox"));
  EXPECT_EQ(parse_fragment("<p viewbox=1>").document_element().get_attribute("viewBox"), "1");
  EXPECT_FALSE(p.has_attribute("") || p.has_attribute({"class\0", 6}));
  EXPECT_EQ(svg.attributes()[1].value(), "<");
  EXPECT_EQ(svg.attributes()[1].namespace_uri(), "http://www.w3.org/1999/xlink");
}

TEST(Node, TextContentJoinsAllTextButATemplates) {
  const Document document = parse("a<b>b<!--x--></b><script>c</script><template>x</template>d");
  EXPECT_EQ(document.body().text_content(), "abcd");
}

TEST(Document, HandlesOutliveAMoveAndServeManyThreads) {
  Document first = parse("<p>a\n<p>b");
  const Node body = first.body();
  const Document second = std::move(first);
  EXPECT_EQ((std::unordered_set{body, second.body(), second.head()}.size()), 2U);
  const auto read = [&] { EXPECT_EQ(body.last_child().position().line, 2U); };
  const std::jthread other(read);
  read();
}

// A small document lies within one allocation, which its arrays leave as they grow.
TEST(Document, ViewsAndHandlesOutliveTheGrowthOfASmallOne) {
  Document page = parse_fragment("<x-a x-b='&lt;'>text");
  const Node element = page.document_element();
  const std::string_view views[] = {element.tag_name(), *element.get_attribute("x-b"),
                                    element.first_child().data()};
  for (int i = 0; i < 1000; ++i) {
    element.append(page.create_element("x-" + std::to_string(i))).set_attribute("id", "some value");
  }
  EXPECT_EQ(std::string(views[0]).append(views[1]).append(views[2]), "x-a<text");
  EXPECT_EQ(element.last_child().to_html(), R"(<x-999 id="some value"></x-999>)");
}

TEST(Document, PositionsCountCharactersAndEveryKindOfLineEnd) {
  // Long enough to cross the index's checkpoints at every phase.
  constexpr std::string_view line_ends[] = {"\n", "\r\n", "\r"};
  std::string html;
  for (std::size_t line = 0; line < 600; ++line) {
    for (std::size_t column = 0; column < line % 300; ++column) html += column % 7 == 0 ? "é" : "x";
    html.append("<br>").append(line_ends[line % 3]);
  }
  const Document page = parse(html);
  std::uint32_t line = 0;
  for (const Node element : page.body().children()) {
    EXPECT_EQ(element.position().column, line % 300 + 1);
    EXPECT_EQ(element.position().line, ++line);
  }
  EXPECT_EQ(line, 600);
}

TEST(Names, EveryStandardNameIsFoundByItsOwnSpellingOnly) {
  for (std::uint32_t index = 1; index < dom::standard_name_count; ++index) {
    const std::string text(dom::standard_name_text(dom::Name{index}));
    EXPECT_EQ(dom::find_standard_name(text), dom::Name{index}) << text;
    EXPECT_EQ(dom::find_standard_name(text + '!'), dom::Name::none) << text;
    EXPECT_EQ(dom::find_standard_name(text.substr(0, text.size() - 1) + '!'), dom::Name::none);
  }
}

TEST(Names, AnAttributeSeenLongBeforeIsNoRepeat) {
  std::string html = "<br id>";
  for (int tag = 0; tag < 65'534; ++tag) html += "<br x>";
  const Document fragment = parse_fragment(html + "<br id><br id y>");
  EXPECT_TRUE(fragment.root().last_child().previous_sibling().has_attribute("id"));
  EXPECT_EQ(fragment.root().last_child().attributes().size(), 2U);
}

TEST(Names, ThoseThatShareALongStartStayApart) {
  std::string html = "<p";
  for (int number = 0; number < 1000; ++number) {
    html += " data-a-long-common-start-" + std::to_string(number) + '=' + std::to_string(number);
  }
  const Document fragment = parse_fragment(html + '>');
  EXPECT_EQ(fragment.document_element().attributes().size(), 1000U);
  EXPECT_EQ(fragment.document_element().get_attribute("data-a-long-common-start-765"), "765");
}

}  // namespace
}  // namespace hornbeam
