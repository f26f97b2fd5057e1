// Checks each row of hornbeam/elements.inc against a description that is written apart from it.
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>

#include "base/ascii.hpp"
#include "hornbeam/document.hpp"
#include "hornbeam/elements.hpp"

namespace hornbeam {
namespace {

// "tags: attributes". An unmarked attribute is a string; ? is a boolean, # unsigned, + signed,
// ~ a double, * a list, ^ a target, % an SVG length, and {} holds keywords. An empty value stands
// for the keyword after a =, and a ! makes the two keywords true and false.
constexpr std::string_view global_attributes =
    "id class style title lang accesskey dir{ltr,rtl,auto} hidden? tabindex+ "
    "contenteditable!{=true,false} draggable!{true,false} spellcheck!{=true,false} "
    "translate!{=yes,no} role{button,checkbox,dialog,link,listbox,menu,menuitem,navigation,option,"
    "progressbar,radio,search,slider,status,tab,tablist,textbox,tooltip,tree,treeitem}";

// NOLINTBEGIN(bugprone-suspicious-missing-comma)
constexpr std::string_view element_attributes[] = {
    "abbr address article aside b bdi bdo br caption cite code datalist dd dfn div dl dt em "
    "figcaption figure footer h1 h2 h3 h4 h5 h6 head header hgroup hr i kbd legend main mark menu "
    "nav noscript p picture pre rp rt ruby s samp search section small span strong sub summary sup "
    "table tbody tfoot thead title tr u ul var wbr:",
    "script link img audio video: crossorigin{=anonymous,use-credentials}",
    "script link a img iframe: referrerpolicy{no-referrer,no-referrer-when-downgrade,origin,"
    "origin-when-cross-origin,same-origin,strict-origin,strict-origin-when-cross-origin,unsafe-"
    "url}",
    "img iframe: loading{eager,lazy}",
    "html: xmlns",
    "body: onload onunload",
    "base: href target^",
    "meta: name content charset http-equiv",
    "style: type media nonce",
    "script: src type async? defer? nomodule? integrity nonce",
    "link: href rel type media sizes hreflang integrity "
    "as{audio,document,embed,fetch,font,image,object,script,style,track,video,worker}",
    "a: href target^ download rel hreflang type ping",
    "blockquote q del ins: cite",
    "del ins time: datetime",
    "data: value",
    "ol: reversed? start+ type{1,a,A,i,I}",
    "li: value+",
    "details dialog: open?",
    "details slot map: name",
    "template: shadowrootmode{open,closed}",
    "img source video iframe canvas embed object: width# height#",
    "img: src alt srcset sizes decoding{sync,async,auto} usemap ismap?",
    "source: src srcset sizes media type",
    "audio video: src controls? autoplay? loop? muted? preload{none,metadata,=auto}",
    "video: poster playsinline?",
    "track: src srclang label default? kind{subtitles,captions,descriptions,chapters,metadata}",
    "iframe: src srcdoc name allow allowfullscreen? sandbox",
    "area: href target^ alt shape coords",
    "embed: src type",
    "object: data type name",
    "param: name value",
    "svg: width% height% viewbox xmlns fill stroke",
    "path: d fill stroke stroke-width fill-rule opacity transform",
    "td th: colspan# rowspan# headers",
    "th: abbr scope{row,col,rowgroup,colgroup,auto}",
    "col colgroup: span#",
    "input: name value placeholder min max step pattern autocomplete accept list form required? "
    "disabled? readonly? checked? autofocus? multiple? minlength# maxlength# size# "
    "capture{user,environment} type{button,checkbox,color,date,datetime-local,email,file,hidden,"
    "image,month,number,password,radio,range,reset,search,submit,tel,text,time,url,week}",
    "form: action method{get,post,dialog} target^ autocomplete{on,off} novalidate? name rel "
    "enctype{application/x-www-form-urlencoded,multipart/form-data,text/plain}",
    "label: for",
    "textarea: name placeholder autocomplete form required? disabled? readonly? autofocus? rows# "
    "cols# minlength# maxlength# wrap{hard,soft,off}",
    "button: type{button,submit,reset} name value form disabled? autofocus? formaction "
    "formenctype{application/x-www-form-urlencoded,multipart/form-data,text/plain} "
    "formmethod{get,post,dialog} formnovalidate? formtarget^",
    "select: name form required? disabled? multiple? autofocus? size#",
    "option: value label selected? disabled?",
    "optgroup: label disabled?",
    "fieldset: disabled? form name",
    "output: for* form name",
    "progress meter: value~ max~",
    "meter: min~ low~ high~ optimum~",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

constexpr const char* absent = "absent";

std::string shown(std::string_view text) { return "'" + std::string(text) + "'"; }
std::string shown(bool value) { return value ? "true" : "false"; }
std::string shown(std::int32_t value) { return std::to_string(value); }
std::string shown(std::uint32_t value) { return std::to_string(value) + "u"; }
std::string shown(double value) { return std::to_string(value); }
std::string shown(Target target) {
  constexpr const char* kinds[] = {"blank", "self", "parent", "top", "named"};
  return kinds[static_cast<int>(target.kind)] + shown(target.text);
}
std::string shown(SvgLength length) {
  constexpr const char* units[] = {"auto", "px", "percent", "em", "rem", "other"};
  return shown(length.value) + units[static_cast<int>(length.unit)] + shown(length.text);
}
std::string shown(const std::vector<std::string_view>& words) {
  std::string text = "list";
  for (const std::string_view word : words) text += shown(word);
  return text;
}
template <class Enum>
  requires std::is_enum_v<Enum>
std::string shown(Enum value) {
  return std::to_string(static_cast<int>(value)) + shown(keyword(value));
}
template <class Value>
std::string shown(const std::optional<Value>& value) {
  return value ? shown(*value) : absent;
}

using Readers = std::map<std::string, std::string (*)(Node), std::less<>>;

/// What the table gives `node`, by attribute name; the first method if an attribute has two.
Readers readers_of(Node node) {
  Readers readers;
#define HORNBEAM_ROW_ATTRIBUTE(Type, method, name) \
  readers.emplace(ascii::to_lower(name), [](Node n) { return shown(n.as<Self>()->method()); });
#define HORNBEAM_ROW_GROUP(View, Parent, ...) \
  if (node.as<View>()) {                      \
    using Self [[maybe_unused]] = View;       \
    __VA_ARGS__                               \
  }
#define HORNBEAM_ROW_ELEMENT(View, tag_name, ...) HORNBEAM_ROW_GROUP(View, __VA_ARGS__)
#include "hornbeam/detail/element_rows.inc"
  return readers;
}

struct Reading {
  std::optional<std::string> value;  // Empty for a missing attribute.
  std::string result;
};

std::vector<Reading> keyword_readings(std::string_view list, bool as_bool) {
  std::vector<Reading> readings = {{{}, absent}, {"bogus", absent}, {"", absent}};
  for (int index = 0; !list.empty(); ++index) {
    std::string word(list.substr(0, list.find_first_of(",}")));
    list.remove_prefix(word.size() + 1);
    const bool is_default = word.starts_with('=');
    word.erase(0, is_default ? 1 : 0);
    const std::string result =
        as_bool ? shown(index == 0) : std::to_string(index) + "'" + word + "'";
    if (is_default) readings[2].result = result;
    readings.push_back({word, result});
    readings.push_back({" " + word, absent});
    if (word.size() > 1)
      readings.push_back({static_cast<char>(word[0] ^ 0x20) + word.substr(1), result});
  }
  return readings;
}

std::vector<Reading> readings_for(std::string_view type) {
  switch (type.empty() ? ' ' : type.front()) {
    case '?': return {{{}, "false"}, {"", "true"}, {"false", "true"}};
    case '#':
      return {{{}, absent},           {" 12px", "12u"}, {"4294967295", "4294967295u"},
              {"4294967296", absent}, {"-1", absent},   {"x", absent}};
    case '+': return {{{}, absent}, {"-7", "-7"}, {"2147483648", absent}, {"", absent}};
    case '~': return {{{}, absent}, {"-.5e1", "-5.000000"}, {"1e999", absent}, {"nan", absent}};
    case '*': return {{{}, "list"}, {" b\ta b ", "list'b''a'"}, {"", "list"}};
    case '^':
      return {{{}, absent},
              {"", absent},
              {"_BLANK", "blank'_BLANK'"},
              {"_self", "self'_self'"},
              {"_parent", "parent'_parent'"},
              {"_top", "top'_top'"},
              {"Pane", "named'Pane'"}};
    case '%':
      return {{{}, absent},
              {"Auto", "0.000000auto'Auto'"},
              {"24", "24.000000px'24'"},
              {" +2PX", "2.000000px' +2PX'"},
              {"50%", "50.000000percent'50%'"},
              {"1.5em", "1.500000em'1.5em'"},
              {"1e1rem", "10.000000rem'1e1rem'"},
              {"3cm", "0.000000other'3cm'"},
              {"inf", "0.000000other'inf'"}};
    case '{': return keyword_readings(type.substr(1), false);
    case '!': return keyword_readings(type.substr(2), true);
    default: return {{{}, absent}, {"", "''"}, {" A&b ", "' A&b '"}};
  }
}

/// Checks the attributes that `description` lists, and that the element has no others.
void check_attributes(Node element, std::string_view description) {
  Readers readers = readers_of(element);
  for (auto word = ascii::take_word(description); !word.empty();
       word = ascii::take_word(description)) {
    const std::string name(word.substr(0, word.find_first_of("?#+~*^%{!")));
    const auto reader = readers.extract(name);
    ASSERT_TRUE(reader) << element.tag_name() << " lacks " << name;
    for (const Reading& reading : readings_for(word.substr(name.size()))) {
      if (reading.value) element.set_attribute(name, *reading.value);
      EXPECT_EQ(reader.mapped()(element), reading.result)
          << element.tag_name() << ' ' << name << '=' << reading.value.value_or(absent);
      element.remove_attribute(name);
    }
  }
  for (const auto& [name, reader] : readers) {
    ADD_FAILURE() << element.tag_name() << " has the untested " << name;
  }
}

TEST(TypedAttributes, ReadGoodBadAndMissingValues) {
  std::map<std::string_view, std::string> descriptions;
  for (const std::string_view line : element_attributes) {
    std::string_view tags = line.substr(0, line.find(':'));
    for (auto tag = ascii::take_word(tags); !tag.empty(); tag = ascii::take_word(tags)) {
      descriptions[tag] += line.substr(line.find(':') + 1);
    }
  }
  EXPECT_EQ(descriptions.size(), 115);

  Document document;
  for (const auto& [tag, description] : descriptions) {
    const Node element = document.create_element(tag);
    check_attributes(element, std::string(global_attributes) + description);
    EXPECT_TRUE(visit(element, [](auto view) { return !std::is_same_v<decltype(view), Element>; }))
        << tag << " has no class";
  }
  check_attributes(document.create_element("x-custom"), global_attributes);
}

TEST(TypedAttributes, AreNamedAfterWhatTheyRead) {
  const auto letters = [](std::string name) {
    std::erase_if(name, [](char c) { return !ascii::is_alphanumeric(c); });
    return ascii::to_lower(name);
  };
  std::set<std::string> renamed;
  const auto compare = [&](const char* ours, const char* html) {
    if (letters(ours) != letters(html)) renamed.insert(ours + std::string(":") + letters(html));
  };
#define HORNBEAM_ROW_ATTRIBUTE(Type, method, name) compare(#method, name);
#define HORNBEAM_ROW_GROUP(View, Parent, ...) __VA_ARGS__
#define HORNBEAM_ROW_ELEMENT(View, tag_name, Parent, ...) \
  compare(#View, #tag_name);                              \
  __VA_ARGS__
#include "hornbeam/detail/element_rows.inc"  // NOLINT(readability-duplicate-include)
  EXPECT_EQ(renamed, (std::set<std::string>{"LinkElement:link", "SectionElement:section",
                                            "StyleElement:style", "TableElement:table",
                                            "class_list:class", "class_name:class", "data_url:data",
                                            "html_for:for", "is_default:default"}));
}

}  // namespace
}  // namespace hornbeam
