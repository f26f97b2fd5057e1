// The interface that the cascade uses, and the matcher against the definitions of the combinators.
#include "selector/matcher.hpp"

#include <gtest/gtest.h>

#include <random>

#include "css/parser.hpp"
#include "hornbeam/hornbeam.hpp"
#include "selector/parser.hpp"
#include "support/queries.hpp"

namespace hornbeam::selector {
namespace {

using detail::Access;

class Sheet : public testing::Test {
 protected:
  List read(std::string_view text, const ParseContext& context = {}) {
    return parser_.parse(css::Parser(text, arena_).consume_component_values(), context);
  }
  bool matches(List list, std::string_view target, const UserState& user = {}) {
    return Matcher(Access::storage(page_), user).matches(list, id(target));
  }
  NodeId id(std::string_view target) { return Access::id(page_.query_selector(target)); }

  css::Arena arena_;
  Parser parser_{arena_};
  Document page_ = parse("<div id=a><p><b></b></p></div><svg><a/></svg>");
};

TEST_F(Sheet, NestedRules) {
  const List parent = read("#a, i");
  EXPECT_TRUE(matches(read("b", {.parent = parent}), "b"));
  EXPECT_FALSE(matches(read("> b", {.parent = parent}), "b"));
  EXPECT_TRUE(matches(read("body > &", {.parent = parent}), "div"));
  EXPECT_EQ(read("> p", {.parent = parent})[0].specificity.packed(), 0x10001);
  EXPECT_TRUE(matches(read("&"), "html"));

  List doubling = parent;
  for (int i = 0; i < 100; ++i) doubling = read("&&", {.parent = doubling});
  EXPECT_TRUE(matches(doubling, "div"));
}

TEST_F(Sheet, WhatABrowserRefusesIsInvalid) {
  for (const char* text : {"a, :contains(x)", "::-moz-selection", "::before:hover", "a::text"}) {
    EXPECT_TRUE(read(text).empty()) << text;
  }
  EXPECT_TRUE(read(":is(a, :nope)", {.forgiving = false}).empty());
  EXPECT_TRUE(read("::-webkit-scrollbar-thumb:hover")[0].has_pseudo_element);
}

TEST_F(Sheet, Namespaces) {
  constexpr NamespacePrefix declared[] = {{"", "http://www.w3.org/1999/xhtml"},
                                          {"s", "http://www.w3.org/2000/svg"}};
  EXPECT_TRUE(matches(read("s|a", {.namespaces = declared}), "a"));
  EXPECT_FALSE(matches(read("a", {.namespaces = declared}), "a"));
}

TEST_F(Sheet, UserAction) {
  const UserState user{.hovered = {id("p")}, .focused = {id("b")}};
  EXPECT_TRUE(matches(read("div:hover:focus-within:not(:focus, :active)"), "div", user));
  EXPECT_FALSE(matches(read(":hover"), "b", user));
  EXPECT_TRUE(read(":not(a:hover) b")[0].depends_on_user_action);
  EXPECT_TRUE(read(":checked")[0].depends_on_user_action);
  EXPECT_FALSE(read(":link:disabled")[0].depends_on_user_action);
  const UserState anything{.may_do_anything = true};
  EXPECT_TRUE(matches(read(":hover:target:not(:focus)"), "b", anything));
  EXPECT_FALSE(matches(read(":is(:visited, :checked, :open)"), "b", anything));
}

TEST_F(Sheet, Keys) {
  const Complex& complex = read("UL.menu > .x + li a.b#c")[0];
  EXPECT_EQ(rarest_key(*complex.subject).text, "c");
  std::string ancestors;
  for_each_ancestor_key(complex, [&](Key key) { ancestors.append(key.text) += ' '; });
  EXPECT_EQ(ancestors, "li ul menu ");
}

bool are_related(Node left, char combinator, Node right) {
  const bool is_sideways = combinator == '+' || combinator == '~';
  for (Node node = right;
       (node = is_sideways ? node.previous_element_sibling() : node.parent_element());) {
    if (node == left) return true;
    if (combinator == '+' || combinator == '>') break;
  }
  return false;
}

TEST(Matcher, AgreesWithTheDefinitionsOnGeneratedTrees) {
  std::mt19937 random(1);
  for (int round = 0; round < 12; ++round) {
    const Document page = parse(test::generated_tree(random));
    if (round % 2 == 1) test::scramble_records(page);
    const std::vector<Node> all = page.query_selector_all("*");
    const auto those = [&](auto condition) {
      std::vector<Node> kept;
      std::copy_if(all.begin(), all.end(), std::back_inserter(kept), condition);
      return kept;
    };
    std::string text = "*";
    std::vector<Node> expected = all;
    for (int depth = 0; depth < 12; ++depth) {
      const char combinator = " >+~"[random() % 4];
      const std::string name(1, "xyz"[random() % 3]);
      const bool is_forward = random() % 2 == 0 && text.find(":has") == std::string::npos;
      const std::vector<Node> next = those([&](Node node) {
        return node.has_class(name) &&
               std::any_of(expected.begin(), expected.end(), [&](Node other) {
                 return is_forward ? are_related(node, combinator, other)
                                   : are_related(other, combinator, node);
               });
      });
      const std::string longer = is_forward
                                     ? '.' + name + ":has(" + combinator + ":is(" + text + "))"
                                     : text + combinator + '.' + name;
      ASSERT_EQ(page.query_selector_all(longer), next) << longer;
      ASSERT_EQ(
          those([&, compiled = Selector(longer)](Node node) { return node.matches(compiled); }),
          next)
          << longer;
      if (next.size() < 3) continue;
      text = longer;
      expected = next;
    }
  }
}

}  // namespace
}  // namespace hornbeam::selector
