#include <gtest/gtest.h>

#include <string>

#include "hornbeam/error.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/url.hpp"

namespace hornbeam::test {
namespace {

std::string urls_in(const Document& document) {
  std::string urls;
  visit_urls(document,
             [&](const UrlReference& link) { urls += '[' + std::string(link.url) + ']'; });
  return urls;
}

TEST(Urls, AreFoundWhereverTheyStand) {
  constexpr struct {
    std::string_view input, urls;
  } cases[] = {
      {"<a href=' a&amp;b '></a><a href></a><img src=''><link href=c>", "[a&b][][c]"},
      {"<video src=a poster=b></video><form action=c><button formaction=d>", "[a][b][c][d]"},
      {"<object data=a></object><q cite=b></q><table background=c>", "[a][b][c]"},
      {"<div action=a data=b cite=c background=d content='0;e' ping=f title='url(g)'>", ""},
      {"<a ping='a b'><svg><use xlink:href=c /><style>a{fill:url(d)}</style>", "[a][b][c][d]"},
      {"<template><img src=a></template><noscript><img src=b></noscript>", "[a][b]"},
      {"<img srcset=' a 1x,b,c 2x, d,, e (x,y) 3x,data:,f'>", "[a][b,c][d][e][data:,f]"},
      {"<link imagesrcset='a 1x'>", "[a]"},
      {"<meta http-equiv=Refresh content=\"5; URL = 'a b' c\">", "[a b]"},
      {"<meta http-equiv=refresh content='0,urn:a'><meta http-equiv=refresh content=5>", "[urn:a]"},
      {"<meta http-equiv=refresh content='5x;a'><meta name=refresh content='0;a'>", ""},
      {R"(<p style='a:URL( a ) url("b") url(c\)) url() myurl(x) url(x y)'>)", "[a][b][c)]"},
      {"<style>@import 'a';@import url(b);@namespace url(x);</style>", "[a][b]"},
      {R"x(<style>/* url(x) */a{b:"url(x)" '\'url(x)' \" url(a)}</style>)x", "[a]"},
      {"<style>a{b:image-set('a' type('x'),url(b),url('c')) 'x' url(d</style>", "[a][b][c][d]"},
      {"<script>url(x)</script><!--<a href=x>-->", ""},
  };
  for (const auto& c : cases) EXPECT_EQ(urls_in(parse(c.input)), c.urls) << c.input;
}

TEST(Urls, ComeInTheOrderOfAnEditedTree) {
  const Document page =
      parse("<a href=a></a><img src=b><template><img src=c></template><q cite=d>");
  page.body().append(page.query_selector("a"));
  page.query_selector("q").remove();
  EXPECT_EQ(urls_in(page), "[b][c][a]");
}

TEST(Urls, StayInTheirPlaceWhateverTheyHold) {
  constexpr struct {
    std::string_view input, url, output;
  } cases[] = {
      {"<a href='a'>", "b' c", "<a href='b&#39; c'>"},
      {"<img srcset='a 1x,\r\nb 2x'>", ",c d,", "<img srcset='%2Cc%20d%2C 1x,\r\n%2Cc%20d%2C 2x'>"},
      {"<img srcset='a 1x' ping=x><a ping='a a'>", "b", "<img srcset='b 1x' ping=x><a ping='b b'>"},
      {"<a href='&NotEqualTilde;'>", "\u2242x", "<a href='\u2242x'>"},
      {"<a href=\"a'\">", "'b'", "<a href=\"'b'\">"},
      {"<meta http-equiv=refresh content=\"0;url='a'\">", "b'c",
       "<meta http-equiv=refresh content=\"0;url='b%27c'\">"},
      {"<style>a{b:url( a ) url(\"a\")}</style>", "b", "<style>a{b:url( b ) url(\"b\")}</style>"},
      {"<p style=\"a:url(a)\">", "b) c", "<p style=\"a:url('b) c')\">"},
      {"<style>a{b:url(a)}</style>", "</style>", R"(<style>a{b:url('<\/style>')}</style>)"},
  };
  for (const auto& c : cases) {
    Document document = parse(c.input);
    rewrite_urls(document, [&](const UrlReference&) { return std::string(c.url); });
    EXPECT_EQ(document.to_source(), c.output);
  }
}

TEST(Urls, AreAllLeftIfOneFails) {
  constexpr std::string_view input = "<a href=a><img srcset='b 2x'>";
  Document document = parse(input);
  EXPECT_THROW(rewrite_urls(document, [](const UrlReference&) { return std::string(); }),
               EditError);
  EXPECT_THROW(make_urls_absolute(document), EditError);
  EXPECT_EQ(document.to_source(), input);
}

TEST(Urls, BecomeAbsolute) {
  constexpr struct {
    std::string_view input, output;
  } cases[] = {
      {"<a href=b>", "<a href=https://example.com/a/b>"},
      {"<a href=b><base href=c/><base href=d/>",
       "<a href=https://example.com/a/c/b><base href=https://example.com/a/c/>"
       "<base href=https://example.com/a/d/>"},
      {"<a href='#b'><a href=https:c>",
       "<a href='https://example.com/a/#b'><a href=https://example.com/a/c>"},
      {"<meta charset=latin1><a href='\xE9?\xE9&#26085;'>",
       "<meta charset=latin1><a href='https://example.com/a/%C3%A9?%E9%26%2326085%3B'>"},
      {"<a href='HTTPS://Example.com'><a href=mailto:a><a href='//a:b'>", {}},
      {"<a href='{{ url }}'><img src='/<?php echo 1 ?>.png'>", {}},
      {"<svg style='fill:url(#a)'><use href='#b'/>", {}},
  };
  for (const auto& c : cases) {
    Document document = parse_bytes(c.input, {.base_url = "https://example.com/a/"});
    make_urls_absolute(document);
    EXPECT_EQ(document.to_source(), c.output.empty() ? c.input : c.output);
  }
}

TEST(Urls, ResolveAgainstTheFirstUsableBase) {
  constexpr struct {
    std::string_view input, option, base;
  } cases[] = {
      {"", "", ""},
      {"<base href=/a>", "", ""},
      {"<base target=x><base href=https://b.example>", "", "https://b.example/"},
      {"<base href=../b/>", "https://a.example/a/", "https://a.example/b/"},
      {"<base href=javascript:x>", "https://a.example/", "https://a.example/"},
      {"<template><base href=/b></template>", "https://a.example/", "https://a.example/"},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(base_url(parse(c.input, {.base_url = std::string(c.option)})), c.base) << c.input;
  }
}

}  // namespace
}  // namespace hornbeam::test
