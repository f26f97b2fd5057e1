#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "hornbeam/hornbeam.hpp"
#include "support/shared.hpp"

namespace hornbeam {
namespace {

std::string inlined(std::string_view html, const InlineOptions& options = {}) {
  Document document = parse(html);
  inline_css(document, options);
  return document.to_source();
}

TEST(InlineCss, MovesWhatAnAttributeCanHold) {
  constexpr struct {
    std::string_view rule, input, output;
  } cases[] = {
      {"specificity decides before order",
       "<style>.cta{padding-top:12px}p{padding-top:2px}</style><p class=cta>x<p>y",
       R"(<p class=cta style="padding-top: 12px;">x<p style="padding-top: 2px;">y)"},
      {"importance beats later rules and a normal attribute, but no important one",
       R"(<style>.m{top:7px!important}.r{top:1px}</style><p class="m r"><p class=m style="top:2px">)"
       R"(<p class=m style="top:3px!important">)",
       R"(<p class="m r" style="top: 7px;"><p class=m style="top:2px; top: 7px;">)"
       R"(<p class=m style="top:3px!important">)"},
      {"variables are resolved for each element",
       "<style>:root{--gap:8px}.wide{--gap:20px}p{top:var(--gap)}#c{top:var(--none,3px)}</style>"
       R"x(<p></p><div class=wide><p></div><p id=c style="left:var(--gap)">)x",
       R"(<p style="top: 8px;"></p><div class=wide><p style="top: 20px;"></div>)"
       R"(<p id=c style="top: 3px; left:8px">)"},
      {"a variable that fails still overrides",
       "<style>p{top:1px}p{--c:red;top:var(--c)}</style><p>", R"(<p style="top: unset;">)"},
      {"a variable without a value may get one from a media query",
       "<style>@media print{p{--c:1px}}p{top:2px}p{top:var(--c);left:0}</style><p>",
       R"(<style>@media print{p{--c:1px}}p{top:var(--c);left:0}</style><p style="left: 0;">)"},
      {"a variable that is left in an attribute keeps what it is made of",
       R"x(<style>p{--a:var(--b)}i{--c:1px}</style><p><i style="top:var(--b);left:var(--c)">)x",
       R"x(<style>p{ --a:var(--b); }i{ --c:1px; }</style><p><i style="top:var(--b);left:1px">)x"},
      {"variables are resolved in unknown properties",
       "<style>p{--c:red;mso-x:var(--c)}</style><p>", R"(<p style="mso-x: red;">)"},
      {"a template decides between classes",
       R"(<style>.a{top:0}.b{top:1px}.b i{top:2px}i{left:0}</style><p class="{% if x %} a {% else %} b {% endif %}"><i>)",
       R"(<style>.a{top:0}.b{top:1px}.b i{top:2px}</style><p class="{% if x %} a {% else %} b {% endif %}"><i style="left: 0;">)"},
      {"a placeholder may add a class",
       R"(<style>.a{top:0}.a.b{top:1px}</style><p class="a {{ more }}"><p class=a>)",
       R"(<style>.a{top:0}.a.b{top:1px}</style><p class="a {{ more }}"><p class=a style="top: 0;">)"},
      {"a template decides about the attribute",
       R"(<style>p{top:0}</style><p {% if x %}style="left:0"{% endif %}>)",
       R"(<style>p{top:0}</style><p {% if x %}style="left:0"{% endif %}>)"},
      {"shorthands, fallbacks and unknown properties are kept as written",
       "<style>p{margin:0;mso-x:a}p{margin-top:1px;mso-x:b;color:red;color:oklch(0 0 "
       "0)}</style><p>",
       R"x(<p style="margin: 0; margin-top: 1px; mso-x: b; color: red; color: oklch(0 0 0);">)x"},
      {"an attribute that leaves something open is not followed",
       R"(<style>p{top:0!important}</style><p style="top:1px/*">)",
       R"(<p style="top: 0 !important; top:1px/*">)"},
      {"what the end of a sheet left open is closed", "<style>p{top:calc(1px</style><p>",
       R"x(<p style="top: calc(1px);">)x"},
      {"quotes become single", "<style>p{font-family:\"A b\",\n c}</style><p>",
       R"(<p style="font-family: 'A b', c;">)"},
      {"a repeated sheet counts in its last place",
       "<style>p{top:0}</style><style>p{top:1px}</style><style>p{top:0}</style><p>",
       R"(<p style="top: 0;">)"},
      {"a partial template gains no head", "<style>p{top:0}</style>\n<!-- a -->\nHi <p>",
       "\n<!-- a -->\nHi <p style=\"top: 0;\">"},
      {"an attribute stays out of a directive", "<style>p{top:0}</style><p <?= $a ?>>",
       R"(<p style="top: 0;" <?= $a ?>>)"},
      {"an import that came too late does not come to count",
       "<style>p{top:0}@import 'a.css';b{top:0}</style><p>",
       R"(<style>b{top:0}</style><p style="top: 0;">)"},
      {"an attribute's own winner goes on winning",
       "<style>p{left:0}p:hover{inset:9px}</style><p style='top:1px!important;top:2px'>",
       "<style>p:hover{inset:9px !important}</style>"
       "<p style='left: 0; top:1px!important;top:2px !important; top:1px !important'>"},
      {"also against what is written after it",
       "<style>@media print{p{inset:0!important}}p{inset:4px!important}</style><p "
       "style='inset:1px;top:3px!important'>",
       "<style>@media print{p{inset:0!important}}</style><p style='inset:1px;top:3px!important; "
       "inset: 4px !important; top:3px !important;'>"},
      {"an embedded sheet does not hold back its twin",
       "<style data-embed>p{top:0}</style><style>p{top:1px}</style><style>p{top:0}</style><p>",
       R"(<style data-embed>p{top:0}</style><p style="top: 0;">)"},
      {"what needs a sheet stays",
       "<style>/* a */ p, p::after, #outlook a{top:0} @font-face{a:b} /* c */ "
       "b{top:0}</style><p><b>",
       R"(<style>/* a */ p::after, #outlook a{top:0} @font-face{a:b}</style><p style="top: 0;"><b style="top: 0;">)"},
      {"what stays goes on winning",
       "<style>a{top:0;left:0} a:hover{top:1px;right:0} @media (width<9px){a{left:1px}}</style><a>",
       "<style> a:hover{top:1px !important;right:0} @media (width<9px){a{left:1px "
       "!important}}</style>"
       R"(<a style="top: 0; left: 0;">)"},
      {"and goes on losing",
       R"(<style>a{top:0} a:hover{top:1px}</style><a></a><a style="top:2px">)",
       R"(<style> a:hover{top:1px !important}</style><a style="top: 0;"></a><a style="top:2px !important">)"},
      {"a rule between two that stay is inlined, and stays too",
       "<style>a{top:0}a:hover{top:1px}a.b.c{top:2px}a.b.c:hover{top:3px}</style><a></a><a "
       "class='b c'>",
       "<style>a:hover{top:1px !important}a.b.c{top:2px !important}a.b.c:hover{top:3px "
       "!important}</style>"
       R"(<a style="top: 0;"></a><a class='b c' style="top: 2px;">)"},
      {"states that no element is in",
       "<style>a,b{top:0}:visited{top:1px}:checked+b{top:2px}b:not(:hover){top:3px}</style>"
       "<a href=/></a><input><b>",
       "<style>:visited{top:1px !important}:checked+b{top:2px !important}b:not(:hover){top:3px "
       "!important}</style>"
       R"(<a href=/ style="top: 0;"></a><input><b style="top: 0;">)"},
      {"a checkbox can be cleared", "<style>:checked{top:0}</style><input type=checkbox checked>",
       "<style>:checked{top:0}</style><input type=checkbox checked>"},
      {"a rule that stays keeps its variables",
       "<style>p{--c:red;top:0}p:hover{color:var(--c)}</style><p>",
       R"(<style>p{ --c:red; }p:hover{color:var(--c)}</style><p style="top: 0;">)"},
      {"layers", "<style>p{top:0}@layer a{#x{top:1px;left:0}}</style><p id=x>",
       R"(<style>@layer a{}</style><p id=x style="left: 0; top: 0;">)"},
      {"conditional comments and placeholders survive",
       R"(<!--[if mso]><style>p{left:0}</style><![endif]--><style>p{top:0}b{color:{{ c }};}</style><p style="{{ s }}">{{ t }}<b>)",
       R"(<!--[if mso]><style>p{left:0}</style><![endif]--><style>b{color:{{ c }};}</style><p style="top: 0; {{ s }}">{{ t }}<b>)"},
      {"a partial template gains no body", "<style>body,p{top:0}</style><p>",
       R"(<style>body{top:0}</style><p style="top: 0;">)"},
  };
  for (const auto& c : cases) EXPECT_EQ(inlined(c.input), c.output) << c.rule;
}

std::string generated_mail(std::mt19937& random) {
  const auto pick = [&](std::initializer_list<const char*> texts) {
    return std::string(texts.begin()[random() % texts.size()]);
  };
  int value = 0;
  const auto declaration = [&] {
    std::string text = pick({"margin", "margin-top", "margin-top", "margin-left"});
    text += random() % 8 == 0 ? ":var(--narrow)" : ':' + std::to_string(++value) + "px";
    return text += random() % 4 == 0 ? "!important;" : ";";
  };
  const auto selector = [&] {
    const std::string subject = pick({"p", ".a", ".b", "p.a", ".a.b", "#x", "*"});
    return subject + pick({"", "", "", ":hover", ":not(:hover)"});
  };
  std::string html = "<style>@media (width<500px){:root{--narrow:99px}}";
  for (auto rules = 2 + random() % 7; rules > 0; --rules) {
    const std::string group = pick({"", "", "", "", "@media (width<500px){",
                                    "@media (width<500px){", "@layer k{", "@layer l{"});
    html += group + selector();
    if (random() % 4 == 0) html += ',' + selector();
    html += '{' + declaration();
    if (random() % 3 == 0) html += declaration();
    html += group.empty() ? "}" : "}}";
  }
  html += pick({"</style>", "</style><body>"});
  for (const char* attributes : {"", "class=a", "class='a b'", "id=x class=b"}) {
    html += std::string("<p ") + attributes +
            (random() % 4 == 0 ? " style='" + declaration() + "'>" : ">");
  }
  return html;
}

/// The margins of each element, on a wide and a narrow screen, with each in turn hovered.
std::string margins_in_every_state(const Document& mail) {
  const std::vector<Node> elements = mail.query_selector_all("body, p");
  Cascade cascade(mail);
  std::string margins;
  for (const float width : {1280.0F, 360.0F}) {
    cascade.set_viewport({width, 720});
    for (const Node hovered : elements) {
      cascade.set_interaction({.hovered = hovered});
      const Styles styles = cascade.compute();
      for (const Node element : elements) margins += styles[element].get("margin").value() + ',';
    }
  }
  return margins;
}

TEST(InlineCss, KeepsEveryWinnerInGeneratedMails) {
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    const std::string html = generated_mail(random);
    const std::string output = inlined(html);
    ASSERT_EQ(margins_in_every_state(parse(output)), margins_in_every_state(parse(html)))
        << html << '\n'
        << output;
  }
}

// Each promotion calls for the next, and each is found a round later.
TEST(InlineCss, KeepsEveryWinnerInALongChain) {
  std::string sheet = "<style>.c0{margin:1px}";
  std::string body;
  for (int i = 0; i < 50; ++i) {
    const std::string own = 'c' + std::to_string(i);
    sheet += "@media (width<500px){." + own + "{margin:" + std::to_string(i + 2) + "px}}";
    body.insert(0, "<p class='" + own + " c" + std::to_string(i + 1) + "'>");
  }
  const std::string html = sheet + "</style>" + body;
  EXPECT_EQ(inlined(html), html);
}

TEST(InlineCss, LeavesSomeSheetsAlone) {
  for (const char* html :
       {"<style data-embed>p{top:0}</style><p>", "<style media=print>p{top:0}</style><p>",
        "<style>{% if a %} b{} p{top:0} {% endif %}</style><p>",
        "<style>p{top:0; b{top:0}}</style><p>"}) {
    EXPECT_EQ(inlined(html), html);
  }
}

TEST(InlineCss, TakesLinkedAndFurtherSheets) {
  const auto load = [](const StylesheetRequest& request) {
    return parse_stylesheet("p{background:url(a.png)} b{top:0} p::after{content:'</style>'}",
                            request.options);
  };
  EXPECT_EQ(
      inlined("<link rel=stylesheet href=css/m.css><p>",
              {.stylesheets = {parse_stylesheet("p{top:0}")},
               .load_stylesheet = load,
               .remove_unmatched = true}),
      R"(<style> p::after{content:'<\/style>'}</style><p style="background: url(css/a.png); top: 0;">)");
}

TEST(InlineCss, KeepsWhatLinksAndImportsMean) {
  const std::map<std::string, std::string> files = {
      {"id.css", "#a{top:1px}"},
      {"empty.css", ""},
      {"loop.css", "@import 'loop.css'; p{left:0}"},
      {"css/set.css", R"(@namespace x url(y); p{mask-image:image-set("a.png" 1x)})"}};
  const auto load = [&](const StylesheetRequest& request) -> std::optional<Stylesheet> {
    if (!files.contains(request.url)) return std::nullopt;
    return parse_stylesheet(files.at(request.url), request.options);
  };
  constexpr std::string_view cases[][2] = {
      {"<style>@import 'id.css'; p{top:0}</style><p id=a>", R"(<p id=a style="top: 1px;">)"},
      {"<style>@import 'no.css';@import 'id.css';</style><p id=a>",
       R"(<style>@import 'no.css';</style><p id=a style="top: 1px;">)"},
      {"<style>@import 'id.css' print; p{top:0}</style><p id=a>",
       R"(<style media="print">#a{top:1px !important}</style><p id=a style="top: 0;">)"},
      {"<style media=screen>@import 'id.css' print;</style><p id=a>",
       "<style media=screen>@import 'id.css' print;</style><p id=a>"},
      {"<link rel=stylesheet href=empty.css title=A><style title=B>p{top:0}</style><p>",
       R"(<style title="A"></style><style title=B>p{top:0}</style><p>)"},
      {"<link rel=stylesheet href=loop.css><p>", R"(<p style="left: 0;">)"},
      {"<link rel=stylesheet href=css/set.css><p>",
       R"x(<style>@namespace x url(y);</style><p style="mask-image: image-set('css/a.png' 1x);">)x"},
      {"<link rel=stylesheet href=id.css title=A><style title=B>#a{top:2px}</style><p id=a>",
       R"(<style title="A"></style><style title=B>#a{top:2px}</style><p id=a style="top: 1px;">)"},
  };
  for (const auto& [html, expected] : cases) {
    EXPECT_EQ(inlined(html, {.load_stylesheet = load}), expected);
  }
}

TEST(InlineCss, KeepsTheTargetsOfALinkedSheetsUrls) {
  constexpr struct {
    std::string_view sheet, written, inlined;
  } cases[] = {
      {"css/m.css?v=1", "../img/a b.png?x#y", "img/a%20b.png?x#y"},
      {"../css/m.css", "../../a.png", "../../a.png"},
      {"css/m.css", "/a.png", "/a.png"},
      {"/css/m.css", "../../a.png", "/a.png"},
      {"css/m.css", "//b.example/a.png", "//b.example/a.png"},
      {"//a.example/css/m.css", "a.png", "//a.example/css/a.png"},
      {"http://a.example/css/m.css", "//b.example/a.png", "http://b.example/a.png"},
      {"css/m.css", "img/${name}.png", "img/${name}.png"},
      {"css/m.css", "cid:Logo", "cid:Logo"},
      {"css/m.css", "{{ cdn }}/a.png", "{{ cdn }}/a.png"},
  };
  for (const auto& c : cases) {
    const auto load = [&](const StylesheetRequest& request) {
      return parse_stylesheet("p{background:url('" + std::string(c.written) + "')}",
                              request.options);
    };
    EXPECT_EQ(inlined("<link rel=stylesheet href='" + std::string(c.sheet) + "'><p>",
                      {.load_stylesheet = load}),
              "<p style=\"background: url('" + std::string(c.inlined) + "');\">");
  }
}

TEST(InlineCss, KeepsTheStylesOfRealMailsOnEveryScreen) {
  SKIP_WITHOUT_SHARED();
  const std::vector<Property> properties = computed_properties();
  for (const auto& path : test::shared_files("corpus/email")) {
    const Document before = parse_file(path);
    const Document after = parse(inlined(before.source()));
    const auto old_elements = before.query_selector_all("html, body, body :not(style)");
    const auto new_elements = after.query_selector_all("html, body, body :not(style)");
    ASSERT_EQ(old_elements.size(), new_elements.size()) << path;
    for (const float width : {1280.0F, 360.0F}) {
      const Styles old_styles = compute_styles(before, {.viewport = {width, 720}});
      const Styles new_styles = compute_styles(after, {.viewport = {width, 720}});
      std::set<std::pair<const void*, const void*>> compared;
      for (std::size_t i = 0; i < old_elements.size(); ++i) {
        const ComputedStyle& old_style = old_styles[old_elements[i]];
        const ComputedStyle& new_style = new_styles[new_elements[i]];
        if (!compared.emplace(&old_style, &new_style).second) continue;
        for (const Property property : properties) {
          ASSERT_EQ(new_style.get(property), old_style.get(property))
              << path << ':' << old_elements[i].position().line << ' ' << property_name(property)
              << " at " << width;
        }
      }
    }
  }
}

}  // namespace
}  // namespace hornbeam
