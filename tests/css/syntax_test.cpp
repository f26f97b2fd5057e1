#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "css/an_plus_b.hpp"
#include "css/parser.hpp"
#include "css/serialize.hpp"
#include "hornbeam/error.hpp"
#include "support/shared.hpp"

namespace hornbeam::css {
namespace {

using Json = nlohmann::json;
using enum TokenType;

// The JSON forms below are those of css-parsing-tests.
Json leaf_json(const Token& token, std::string_view source) {
  const auto text = source.substr(token.begin, token.end - token.begin);
  const char* kind = token.is_integer ? "integer" : "number";
  switch (token.type) {
    case ident: return Json::array({"ident", token.value});
    case at_keyword: return Json::array({"at-keyword", token.value});
    case string: return Json::array({"string", token.value});
    case url: return Json::array({"url", token.value});
    case hash: return {"hash", token.value, token.is_id ? "id" : "unrestricted"};
    case bad_string: return Json::array({"error", "bad-string"});
    case bad_url: return Json::array({"error", "bad-url"});
    case number: return {"number", token.number, kind};
    case percentage: return {"percentage", token.number, kind};
    case dimension: return {"dimension", token.number, kind, token.value};
    default: return token.closes_block() ? Json::array({"error", text}) : Json(text);
  }
}

void append_json(Json& out, TokenStream tokens, std::string_view source) {
  for (bool first = true; !tokens.at_end(); first = false) {
    const Token& token = tokens.next();
    if (token.after_whitespace && !first) out.push_back(" ");
    if (token.opens_block()) {
      const char* brackets = token.type == open_paren   ? "()"
                             : token.type == open_curly ? "{}"
                                                        : "[]";
      Json block = Json::array({brackets});
      if (token.type == function) block = Json::array({"function", token.value});
      append_json(block, TokenStream::inside(token), source);
      out.push_back(block);
      continue;
    }
    out.push_back(leaf_json(token, source));
    if (token.is_cut_short) {
      out.push_back(Json::array({"error", token.type == url ? "eof-in-url" : "eof-in-string"}));
    }
  }
}

Json values_json(TokenStream tokens, std::string_view source) {
  Json values = Json::array();
  append_json(values, tokens, source);
  return values;
}

Json values_json(std::string_view source) {
  Arena arena;
  return values_json(Parser(source, arena).consume_component_values(), source);
}

Json items_json(std::string_view source, Item (Parser::*consume)(), bool in_first_block = false) {
  Arena arena;
  Parser parser(source, arena);
  if (in_first_block) parser.consume_rule();
  Json items = Json::array();
  for (Item item; (item = (parser.*consume)()).kind != Item::Kind::end;) {
    const Json values = values_json(item.tokens, source);
    const Json block = item.has_block ? values_json(parser.skip_block()) : Json();
    switch (item.kind) {
      using enum Item::Kind;
      case declaration: items.push_back({"declaration", item.name, values, item.important}); break;
      case at_rule: items.push_back({"at-rule", item.name, values, block}); break;
      case qualified_rule: items.push_back({"qualified rule", values, block}); break;
      default: items.push_back(Json::array({"error", "invalid"}));
    }
  }
  return items;
}

Json only_one(const Json& list) {
  if (list.size() == 1) return list[0];
  return Json::array({"error", list.empty() ? "empty" : "extra-input"});
}

// Drops from an expected result what tokens do not record: the spelling of numbers, and white space
// at the ends of a list. Match operators, single tokens in older drafts, become two.
Json comparable(Json json) {
  if (!json.is_array() || json.empty()) return json;
  if (json[0] == "number" || json[0] == "percentage" || json[0] == "dimension") json.erase(1);
  const bool is_block = json[0] == "()" || json[0] == "[]" || json[0] == "{}";
  const std::size_t head = json[0] == "function" ? 2 : is_block ? 1 : 0;
  Json result = Json::array();
  for (const Json& member : json) {
    if (member == " " && result.size() >= head && (result.size() == head || result.back() == " ")) {
      continue;
    }
    const std::string text = member.is_string() ? member.get<std::string>() : "";
    if (text == "||" || (text.size() == 2 && text[1] == '=')) {
      result.push_back(text.substr(0, 1));
      result.push_back(text.substr(1));
    } else {
      result.push_back(comparable(member));
    }
  }
  if (!result.empty() && result.back() == " ") result.erase(result.size() - 1);
  return result;
}

Json an_plus_b_json(std::string_view source) {
  Arena arena;
  Parser parser(source, arena);
  TokenStream tokens = parser.consume_component_values();
  const auto result = consume_an_plus_b(tokens);
  return result && tokens.at_end() ? Json{result->a, result->b} : Json();
}

Json rules_json(std::string_view source) { return items_json(source, &Parser::consume_rule); }
Json contents_json(std::string_view source) {
  return items_json(source, &Parser::consume_block_item);
}

Json nested_rules_json(std::string_view source) {
  return items_json("@media{" + std::string(source), &Parser::consume_rule, true);
}
Json declaration_json(std::string_view source) {
  const Json item = only_one(contents_json(source));
  return item[0] == "at-rule" ? Json::array({"error", "invalid"}) : item;
}

// Cases for entry points and tokens that the current draft no longer has.
bool is_stale(std::string_view file, const std::string& input, const Json& expected) {
  if (expected.dump().find("unicode-range") != std::string::npos) return true;
  if (file == "one_declaration") return input.find(';') != std::string::npos;
  return file == "declaration_list" && input.starts_with("@ media");  // From before nesting.
}

TEST(CssSyntax, PassesTheParsingSuite) {
  SKIP_WITHOUT_SHARED();
  constexpr struct {
    std::string_view file;
    Json (*run)(std::string_view);
    bool expects_one = false;
  } suites[] = {
      {"component_value_list", values_json},
      {"one_component_value", values_json, true},
      {"An+B", an_plus_b_json},
      {"stylesheet", rules_json},
      {"rule_list", nested_rules_json},
      {"one_rule", nested_rules_json, true},
      {"blocks_contents", contents_json},
      {"declaration_list", contents_json},
      {"one_declaration", declaration_json},
  };
  for (const auto& suite : suites) {
    const auto path = "suites/css-parsing-tests/" + std::string(suite.file) + ".json";
    const Json cases = Json::parse(test::read_bytes(test::shared_path(path)));
    for (std::size_t i = 0; i < cases.size(); i += 2) {
      const std::string input = cases[i];
      if (is_stale(suite.file, input, cases[i + 1])) continue;
      const Json actual = suite.run(input);
      EXPECT_EQ(suite.expects_one ? only_one(actual) : actual, comparable(cases[i + 1]))
          << suite.file << ": " << input;
    }
  }
}

TEST(CssSyntax, Tokenizes) {
  constexpr struct {
    std::string_view rule, input, tokens;
  } cases[] = {
      {"escapes", R"(\61 b\:c)", R"([["ident","ab:c"]])"},
      {"a comment is no space", "a/**/b c", R"([["ident","a"],["ident","b"]," ",["ident","c"]])"},
      {"exponent or unit", "1e2 1em",
       R"([["number",100,"number"]," ",["dimension",1,"integer","em"]])"},
      {"huge numbers stay finite", "1e999", R"([["number",1.7976931348623157e308,"number"]])"},
      {"hashes", "#a#1", R"([["hash","a","id"],["hash","1","unrestricted"]])"},
      {"an escaped CRLF in a string", "'a\\\r\nb'", R"([["string","ab"]])"},
      {"a newline in a string", "'a\n", R"([["error","bad-string"]])"},
      {"a bare URL", "url( a;b )", R"([["url","a;b"]])"},
      {"a bad URL", "url(a b)c", R"([["error","bad-url"],["ident","c"]])"},
      {"blocks close at the end", "f([)", R"x([["function","f",["[]",["error",")"]]]])x"},
  };
  for (const auto& c : cases) EXPECT_EQ(values_json(c.input), Json::parse(c.tokens)) << c.rule;
}

TEST(CssSyntax, EndsANameAtTheRightByteWhateverItsLength) {
  for (int byte = 1; byte < 256; ++byte) {
    const auto c = static_cast<char>(byte);
    if (c == '\\') continue;
    const bool continues = ascii::is_alphanumeric(c) || c == '-' || c == '_' || byte >= 0x80;
    for (const std::size_t length : {1, 7, 8, 15, 16, 17, 31, 32}) {
      const std::string text = std::string(length, 'a') + c;
      Arena arena;
      ASSERT_EQ(Tokenizer(text, arena).next().value.size(), length + (continues ? 1 : 0)) << byte;
    }
  }
}

TEST(CssSyntax, ReadsAnPlusB) {
  constexpr std::string_view cases[][2] = {
      {"ODD", "[2,1]"},     {"-n+3", "[-1,3]"},  {"2n-1", "[2,-1]"},
      {"+n - 4", "[1,-4]"}, {"3n- 2", "[3,-2]"}, {"7", "[0,7]"},
      {"+ n", "null"},      {"1.5n", "null"},    {"99999999999n", "[2147483647,0]"},
  };
  for (const auto& [input, result] : cases)
    EXPECT_EQ(an_plus_b_json(input).dump(), result) << input;
}

TEST(CssSyntax, RefusesNestingPastTheLimit) {
  EXPECT_NO_THROW(values_json(std::string(256, '(')));
  EXPECT_THROW(values_json(std::string(257, '(')), LimitError);
  EXPECT_THROW(rules_json(std::string(100'000, '{')), LimitError);
}

TEST(CssSyntax, WrittenTextReadsBackTheSame) {
  for (const std::string_view text : {"a", "-", "-1", "9 x", "a\"b'\\\n", "</style>", "é"}) {
    std::string written;
    serialize_identifier(written, text);
    written += ',';
    serialize_string(written, text);
    EXPECT_EQ(values_json(written),
              Json::array({Json::array({"ident", text}), ",", Json::array({"string", text})}));
    EXPECT_EQ(written.find("</"), std::string::npos);
  }
}

}  // namespace
}  // namespace hornbeam::css
