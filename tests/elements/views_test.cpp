#include <gtest/gtest.h>

#include <string>

#include "hornbeam/elements.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/selector.hpp"

namespace hornbeam {
namespace {

static_assert(sizeof(Input) == sizeof(Node) && std::is_trivially_copyable_v<Input>);
static_assert(!std::is_constructible_v<Input, Node>, "only a check of the tag makes a view");

TEST(TypedElements, ReadTheSameInBothDialects) {
  for (const Dialect dialect : {Dialect::standard, Dialect::ui}) {
    const Document document = parse(
        "<div><INPUT TYPE=CheckBox maxlength=8 disabled=false class='a b a' data-User-Id=7 "
        "aria-label=Agree data-x><svg viewbox='0 0 1 1'><path d=M0 /></svg></div>",
        {.dialect = dialect});
    const Node node = document.query_selector("input");
    const Input input = node.as<Input>().value();
    EXPECT_EQ(input, node);
    EXPECT_EQ(input.type(), InputType::checkbox);
    EXPECT_EQ(input.max_length(), 8U);
    EXPECT_TRUE(input.disabled());
    EXPECT_EQ(input.class_list(), (std::vector<std::string_view>{"a", "b"}));
    EXPECT_EQ(input.data("user-id"), "7");
    EXPECT_EQ(input.data("user"), std::nullopt);
    EXPECT_EQ(input.data_attributes(), (PrefixedAttributes{{"user-id", "7"}, {"x", ""}}));
    EXPECT_EQ(input.aria("Label"), "Agree");
    EXPECT_EQ(input.aria_attributes(), (PrefixedAttributes{{"label", "Agree"}}));
    EXPECT_EQ(input.next_sibling().as<Svg>().value().view_box(), "0 0 1 1");
    EXPECT_EQ(input.next_sibling().first_child().as<Path>().value().d(), "M0");
  }
}

TEST(TypedElements, AreEmptyForAnyOtherNode) {
  const Document document = parse_fragment("<p>text</p><svg><a></a></svg>");
  const Node p = document.root().first_child();
  const Node svg_a = p.next_sibling().first_child();
  EXPECT_FALSE(p.as<Input>() || p.as<Heading>() || p.as<Text>() || p.as<Comment>());
  EXPECT_FALSE(p.first_child().as<Element>() || Node().as<Element>() || Node().as<P>());
  EXPECT_FALSE(svg_a.as<A>());
  EXPECT_TRUE(svg_a.as<Element>() && p.as<P>() && p.first_child().as<Text>());
}

TEST(Visit, CallsTheClosestOverload) {
  const Document document = parse_fragment("<h1></h1><h3></h3><p></p><x-y></x-y>a<!--b--><?c?>");
  std::string seen;
  for (const Node node : document.root().child_nodes()) {
    seen += visit(
        node, [](H1) { return "h1"; },
        [](Heading heading) { return "heading" + std::to_string(heading.level()); },
        [](Element element) { return std::string(element.tag_name()); },
        [](Text text) { return "text:" + std::string(text.data()); },
        [](Comment) { return "comment"; }, [](Node) { return std::string("node"); });
    seen += ' ';
  }
  EXPECT_EQ(seen, "h1 heading3 p x-y text:a comment node ");
}

TEST(Visit, PassesOverWhatFitsNoOverloadAndKeepsTheVisitor) {
  struct {
    int media = 0;
    void operator()(Media) { ++media; }
  } counter;
  const Document document = parse_fragment("<audio></audio>text<p><video></video>");
  for (const Node node : document.root().descendants()) visit(node, counter);
  visit(Node(), counter);
  EXPECT_EQ(counter.media, 2);
}

}  // namespace
}  // namespace hornbeam
