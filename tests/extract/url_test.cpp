#include "hornbeam/url.hpp"

#include <gtest/gtest.h>

namespace hornbeam {
namespace {

constexpr std::string_view invalid = "(invalid)";

TEST(Url, ResolvesAsABrowserDoes) {
  constexpr std::string_view base = "https://example.com/a/b/c?q=1#top";
  constexpr struct {
    std::string_view url, resolved;
  } cases[] = {
      {"", "https://example.com/a/b/c?q=1"},
      {"#x y", "https://example.com/a/b/c?q=1#x%20y"},
      {"?", "https://example.com/a/b/c?"},
      {"?a='é'&b=`/../`", "https://example.com/a/b/c?a=%27%C3%A9%27&b=`/../`"},
      {"d", "https://example.com/a/b/d"},
      {"d/", "https://example.com/a/b/d/"},
      {"/", "https://example.com/"},
      {"/d//e", "https://example.com/d//e"},
      {".", "https://example.com/a/b/"},
      {"..", "https://example.com/a/"},
      {"../../../../d", "https://example.com/d"},
      {"%2E%2e/d/%2e/...", "https://example.com/a/d/..."},
      {"\\d\\e?\\", "https://example.com/d/e?\\"},
      {" \x01/d\t/\r\ne f ", "https://example.com/d/e%20f"},
      {"{größe}%20%zz", "https://example.com/a/b/%7Bgr%C3%B6%C3%9Fe%7D%20%zz"},
      {"//Other.Example", "https://other.example/"},
      {"/\\/other.example?x", "https://other.example/?x"},
      {"https:d", "https://example.com/a/b/d"},
      {"https:", "https://example.com/a/b/c?q=1"},
      {"http:other.example", "http://other.example/"},
      {"HTTP://a%41.example:080/", "http://aa.example/"},
      {"https://a.example:80", "https://a.example:80/"},
      {"https://a.example:/", "https://a.example/"},
      {"https://u@v:p:q@a.example", "https://u%40v:p%3Aq@a.example/"},
      {"https://:@a.example", "https://a.example/"},
      {"https://[2001:DB8::1]:8/", "https://[2001:db8::1]:8/"},
      {"https://bücher.example", "https://bücher.example/"},
      {"mailto:A B@example.com ?subject=é'", "mailto:A B@example.com%20?subject=%C3%A9%27"},
      {"app://Host/a/../b\\c", "app://Host/b\\c"},
      {"app://Host", "app://Host"},
      {"app:/..//b", "app:/.//b"},
      {"file://localhost/a", "file:///a"},
      {"file:a", "file:///a"},
      {"1a:b", "https://example.com/a/b/1a:b"},
      {"https://", invalid},
      {"//", invalid},
      {"https://a b/c|d'", "https://a%20b/c%7Cd'"},
      {"https://a%3Cb/", invalid},
      {"https://a%2/", invalid},
      {"https://a:b/", invalid},
      {"https://a:65536/", invalid},
      {"https://u@/", invalid},
      {"https://[x]/", invalid},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(resolve_url(c.url, base).value_or(std::string(invalid)), c.resolved) << c.url;
  }
}

TEST(Url, DependsOnTheKindOfBase) {
  constexpr struct {
    std::string_view base, url, resolved;
  } cases[] = {
      {"", "a", invalid},
      {"", "#a", invalid},
      {"", "https://example.com", "https://example.com/"},
      {"/docs/", "a", invalid},
      {"https://example.com", "a", "https://example.com/a"},
      {"https://example.com/a?b/c", "d", "https://example.com/d"},
      {"https://u:p@example.com:8/a", "/b", "https://u:p@example.com:8/b"},
      {"about:blank", "a", invalid},
      {"about:blank", "?a", invalid},
      {"about:blank", "#a", "about:blank#a"},
      {"file:///site/a.html", "../b.html", "file:///b.html"},
      {"app://host", "a", "app://host/a"},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(resolve_url(c.url, c.base).value_or(std::string(invalid)), c.resolved)
        << c.url << " against " << c.base;
  }
}

}  // namespace
}  // namespace hornbeam
