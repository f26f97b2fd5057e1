// Renders our Markdown with cmark-gfm, and compares the result with the source.
#include <gtest/gtest.h>

#include <cstdlib>
#include <random>

#include "base/ascii.hpp"
#include "dom/element_sets.hpp"
#include "extract/unicode.hpp"
#include "hornbeam/markdown.hpp"
#include "hornbeam/parse.hpp"
#include "support/scratch.hpp"
#include "support/shared.hpp"

namespace hornbeam {
namespace {

class RoundTrip : public testing::Test {
 protected:
  void SetUp() override {
    if (std::system("cmark-gfm --version >/dev/null 2>&1") != 0) GTEST_SKIP() << "no cmark-gfm";
  }

  std::string render(std::string_view markdown) {
    const std::string file = folder_.write("page", markdown);
    const std::string command = "cmark-gfm --unsafe -e table -e strikethrough -e tasklist '" +
                                file + "' > '" + file + ".html'";
    EXPECT_EQ(std::system(command.c_str()), 0);
    return test::read_bytes(file + ".html");
  }

 private:
  test::ScratchFolder folder_;
};

std::string percent_decoded(std::string_view url) {
  std::string result;
  for (url = ascii::trim(url); !url.empty(); url.remove_prefix(1)) {
    if (url.size() > 2 && url[0] == '%' && ascii::is_hex_digit(url[1]) &&
        ascii::is_hex_digit(url[2])) {
      result += static_cast<char>(ascii::digit_value(url[1]) * 16 + ascii::digit_value(url[2]));
      url.remove_prefix(2);
    } else if (url[0] == ' ' || !ascii::is_whitespace(url[0])) {
      result += url[0];
    }
  }
  return result;
}

/// A document as a list of its words, each after the structure that it stands in.
class Outline {
 public:
  /// Without `is_exact`, emphasis is ignored, and links are only listed.
  Outline(Node root, bool is_exact) : is_exact_(is_exact) {
    read(root, {});
    end_word();
  }

  std::vector<std::string> words;
  std::vector<std::string> links;
  std::vector<std::string> links_with_text;

 private:
  struct Place {
    std::string blocks;
    bool emphasis = false, strong = false, strike = false, code = false;
    bool in_heading = false, in_pre = false;
    bool is_after_item = false;
    Node link;
  };

  static bool is_any(Node node, std::initializer_list<Tag> tags) {
    return std::find(tags.begin(), tags.end(), node.tag()) != tags.end();
  }

  void read(Node node, Place place) {
    if (node.is_text()) return read_text(node.data(), place);
    const bool is_block = dom::block_elements.contains(static_cast<dom::Name>(node.tag())) ||
                          is_any(node, {Tag::br, Tag::input, Tag::option});
    if (is_block || (place.in_pre && node.has_class("line"))) end_word();
    if (!place.in_pre) enter(node, place);
    if (is_exact_ && node.tag() == Tag::img) {
      word_ += "{" + std::string(*node.get_attribute("alt")) +
               percent_decoded(*node.get_attribute("src")) + "}";
    }
    for (const Node child : node.child_nodes()) {
      read(child, place);
      place.is_after_item |= child.tag() == Tag::li && is_any(node, {Tag::ul, Tag::ol});
    }
    if (is_block) end_word();
  }

  void enter(Node node, Place& place) {
    // A list that strays between the items of another belongs to the item before it.
    if (is_any(node, {Tag::ul, Tag::ol}) && place.is_after_item) place.blocks += "li ";
    if (is_any(node, {Tag::ul, Tag::ol, Tag::li})) place.is_after_item = false;
    if (!place.in_heading && is_any(node, {Tag::li, Tag::blockquote, Tag::h1, Tag::h2, Tag::h3,
                                           Tag::h4, Tag::h5, Tag::h6})) {
      place.blocks.append(node.tag_name()).append(" ");
      place.in_heading = node.tag_name().starts_with('h');
    }
    place.in_pre = is_any(node, {Tag::pre, Tag::xmp});
    place.code |= place.in_pre || is_any(node, {Tag::code, Tag::kbd, Tag::samp, Tag::tt});
    place.emphasis =
        !place.in_pre && (place.emphasis || (!place.code && is_any(node, {Tag::i, Tag::em})));
    place.strong =
        !place.in_pre && (place.strong || (!place.code && is_any(node, {Tag::b, Tag::strong})));
    place.strike =
        !place.in_pre && (place.strike || (!place.code && is_any(node, {Tag::s, Tag::del})));
    if (place.in_pre) place.link = {};
    if (node.tag() == Tag::a && node.has_attribute("href")) {
      place.link = node;
      links.push_back(percent_decoded(*node.get_attribute("href")));
    }
  }

  void read_text(std::string_view text, const Place& place) {
    if (!place.in_pre && !extract::unicode::trim(text).empty() &&
        extract::unicode::is_filler(extract::unicode::trim(text))) {
      if (extract::unicode::trim(text) != text) end_word();
      return;
    }
    std::string context = place.blocks + (place.code ? "code " : "");
    const std::string href = percent_decoded(place.link.get_attribute("href").value_or(""));
    if (is_exact_) {
      context += std::string(place.emphasis ? "em " : "") + (place.strong ? "strong " : "") +
                 (place.strike ? "del " : "") + href;
    }
    while (!text.empty()) {
      const char32_t c = utf8::take(text);
      if (extract::unicode::is_space(c)) {
        end_word();
        continue;
      }
      if (place.link && std::exchange(last_link_, place.link) != place.link)
        links_with_text.push_back(href);
      if (word_.empty() || context_ != context) {
        context_ = context;
        word_.append("«").append(context).append("»");
      }
      utf8::append(word_, c);
    }
  }

  void end_word() {
    if (!word_.empty()) words.push_back(std::exchange(word_, ""));
  }

  bool is_exact_;
  std::string word_;
  std::string context_;
  Node last_link_;
};

/// Empty if they are equal.
std::string first_difference(const std::vector<std::string>& source,
                             const std::vector<std::string>& rendered) {
  const auto [a, b] = std::mismatch(source.begin(), source.end(), rendered.begin(), rendered.end());
  if (a == source.end() && b == rendered.end()) return "";
  std::string report;
  for (auto word = a - std::min<long>(3, a - source.begin()); word != a; ++word)
    report += *word + " ";
  return report + "[" + (a == source.end() ? "" : *a) + "] became [" +
         (b == rendered.end() ? "" : *b) + "]";
}

/// The first of `part` that `whole` lacks in its place, or "".
std::string first_missing(const std::vector<std::string>& part,
                          const std::vector<std::string>& whole) {
  auto next = whole.begin();
  for (const std::string& item : part) {
    next = std::find(next, whole.end(), item);
    if (next++ == whole.end()) return "<" + item + ">";
  }
  return "";
}

class PageGenerator {
 public:
  explicit PageGenerator(unsigned seed) : random_(seed) {}

  std::string blocks(int depth) {
    std::string html;
    for (auto count = 1 + random_() % 3; count != 0; --count) html += block(depth);
    return html;
  }

 private:
  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[random_() % choices.size()];
  }
  static std::string wrap(const std::string& tag, const std::string& content) {
    return "<" + tag + ">" + content + "</" + tag.substr(0, tag.find(' ')) + ">";
  }

  std::string text() {
    std::string result;
    for (auto count = 1 + random_() % 3; count != 0; --count) {
      result +=
          pick({"a", "word", "é",  "字",   "。",    "€",    " ",     " ",    " ",   "&nbsp;", "\n",
                "*", "**",   "_",  "__",   "~",     "~~",   "`",     "```",  "[",   "]",      "(",
                ")", "!",    "\\", "&lt;", "&lt;b", "&gt;", "&amp;", "amp;", "#",   "-",      "--",
                "+", "=",    "|",  ":",    "1.",    "2)",   ".",     "\"",   "[x]", "@",      "^"});
    }
    return result;
  }

  std::string url() {
    return pick({"/a", "b c", "(d", "e(f)", "g&amp;amp;", "h\\*", "i|j", "&lt;k", "l`"});
  }

  std::string inlines(int depth, bool in_link = false) {
    std::string html;
    for (auto count = 1 + random_() % 3; count != 0; --count) {
      const auto choice = depth == 0 ? 0 : random_() % 12;
      if (choice < 6) {
        html += text();
      } else if (choice < 9) {
        html += wrap(pick({"b", "i", "em", "strong", "s", "span", "code"}),
                     inlines(depth - 1, in_link));
      } else if (choice == 9 && !in_link) {
        html += wrap("a title='" + text() + "' href='" + url() + "'", inlines(depth - 1, true));
      } else {
        html += choice == 10
                    ? "<br>"
                    : "<img alt='" + pick({"", "x*y*", "]", "^a`"}) + "' src='" + url() + "'>";
      }
    }
    return html;
  }

  std::string block(int depth) {
    switch (random_() % (depth == 0 ? 4 : 11)) {
      case 0: return inlines(3);
      case 1: return wrap("p", inlines(3));
      case 2: return wrap(pick({"h1", "h3"}), inlines(2));
      case 3: return wrap("pre", text() + "\n  " + text());
      case 4: return wrap("blockquote", blocks(depth - 1));
      case 5: return wrap(pick({"div", "b"}), blocks(depth - 1));
      case 6: return "<hr>";
      case 7:
        return "<table><tr><th>" + inlines(2) + "<th>h<tr><td>" + inlines(2) + "<td>" +
               wrap("ul", wrap("li", inlines(1))) + "</table>";
      default:
        return wrap(pick({"ul", "ul", "ol", "ol start=9"}),
                    wrap("li", blocks(depth - 1)) + wrap("li", blocks(depth - 1)));
    }
  }

  std::mt19937 random_;
};

TEST_F(RoundTrip, GeneratedPagesKeepEachCharacterInItsPlace) {
  const char* const asked = std::getenv("HORNBEAM_ROUNDS");
  const int rounds = asked != nullptr ? std::atoi(asked) : 200;
  for (int seed = 0; seed < rounds; ++seed) {
    const std::string html = PageGenerator(seed).blocks(seed % 4);
    const Document source = parse(html);
    const std::string markdown = to_markdown(source);
    const Document rendered = parse(render(markdown));
    EXPECT_EQ(
        first_difference(Outline(source.body(), true).words, Outline(rendered.body(), true).words),
        "")
        << "seed " << seed << "\n"
        << html << "\n"
        << markdown;
  }
}

// Takes out what docs/markdown.md says is left out, or is judged case by case.
void prune(const Document& page) {
  for (const Node node : page.query_selector_all(
           "head, title, script, style, template, noembed, noframes, datalist, rp, annotation, "
           "button, svg, select,"
           "textarea, audio, video, iframe, meter, progress, input[type=hidden i],"
           "[class*=material-icons], [class*=material-symbols], :is(h1, h2, h3, h4, h5, h6) + "
           "a[href^='#'],"
           "a[href*='#']:is(:contains('#'), :contains('¶'), :contains('§'), :contains('🔗')),"
           ":is(td, pre *):is(.gutter, .lineno, .linenos, .linenumber, .ln, .lnt, "
           ".rouge-gutter)")) {
    node.remove();
  }
  for (const Node link : page.query_selector_all("a:is([href*='javascript:' i], [href^='data:']), "
                                                 ":is(h1, h2, h3, h4, h5, h6) a[href^='#'],"
                                                 "a[href^='#']:has(h1, h2, h3, h4, h5, h6)")) {
    link.remove_attribute("href");
  }
}

TEST_F(RoundTrip, RealPagesKeepTheirWordsHeadingsListsCodeAndLinks) {
  SKIP_WITHOUT_SHARED();
  for (const auto& path : test::shared_files("corpus/pages")) {
    const Document page = parse_file(path);
    prune(page);
    const Document rendered = parse(render(to_markdown(page)));
    const Outline before(page.root(), false);
    const Outline after(rendered.root(), false);
    EXPECT_EQ(first_difference(before.words, after.words), "") << path;
    EXPECT_EQ(first_missing(before.links_with_text, after.links), "") << path;
    EXPECT_EQ(first_missing(after.links, before.links), "") << path;
  }
}

TEST_F(RoundTrip, SharedCasesRenderAsExpected) {
  constexpr struct {
    std::string_view html, rendered;
  } cases[] = {
      {R"(<table><tr><th>Item</th><th>Size</th><th>Price</th></tr><tr><td rowspan="2">Pan</td><td>S</td><td>9</td></tr><tr><td>L</td><td>14</td></tr></table>)",
       "<table><thead><tr><th>Item</th><th>Size</th><th>Price</th></tr></thead><tbody><tr><td>Pan</"
       "td><td>S</td><td>9</td></tr><tr><td></td><td>L</td><td>14</td></tr></tbody></table>"},
      {"<table><tr><th>Type</th><th>Note</th></tr><tr><td><code>int|null</code></td><td>on|off</"
       "td></tr></table>",
       "<table><thead><tr><th>Type</th><th>Note</th></tr></thead><tbody><tr><td><code>int|null</"
       "code></td><td>on|off</td></tr></tbody></table>"},
      {"<p><strong>Opening hours<br></strong>Mon to Fri</p>",
       "<p><strong>Opening hours</strong><br />Mon to Fri</p>"},
      {"<ol><li><p>Run:</p><pre>for f in *.txt\n  do wc $f</pre></li><li><p>Done</p></li></ol>",
       "<ol><li><p>Run:</p><pre><code>for f in *.txt\n  do wc "
       "$f\n</code></pre></li><li><p>Done</p></li></ol>"},
  };
  for (const auto& c : cases) {
    std::string html = render(to_markdown(parse(c.html)));
    for (auto at = html.find(">\n"); at != std::string::npos; at = html.find(">\n"))
      html.erase(at + 1, 1);
    EXPECT_EQ(html, c.rendered);
  }
}

}  // namespace
}  // namespace hornbeam
