// The html5lib tokenizer suite: tokens, error codes and positions, whole and by character.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "base/utf8.hpp"
#include "parser/tokens.hpp"
#include "support/shared.hpp"
#include "tokenizer/tokenizer.hpp"

namespace hornbeam::tokenizer {
namespace {

using nlohmann::json;

// The suite has no tree builder, so nothing ever switches the state.
struct CollectingSink {
  const dom::Storage& storage;
  std::vector<hornbeam::Token> tokens;
  parser::TokenConverter converter{
      storage, [this](const hornbeam::Token& token) { tokens.push_back(token); }};

  State start_tag(const Token& token) {
    other(token);
    return State::data;
  }
  void end_tag(const Token& token) { other(token); }
  void text(const Token& token) { other(token); }
  void other(const Token& token) { converter.add(token); }
  static bool allows_cdata() { return false; }
};

json in_suite_form(const hornbeam::Token& token) {
  const auto or_null = [](const std::optional<std::string>& text) {
    return text ? json(*text) : json();
  };
  switch (token.kind) {
    case TokenKind::doctype:
      return {"DOCTYPE", token.name.empty() ? json() : json(token.name), or_null(token.public_id),
              or_null(token.system_id), !token.force_quirks};
    case TokenKind::end_tag: return json::array({"EndTag", token.name});
    case TokenKind::text: return json::array({"Character", token.data});
    case TokenKind::comment: return json::array({"Comment", token.data});
    case TokenKind::processing_instruction: return {"Instruction", token.name, token.data};
    case TokenKind::start_tag: break;
  }
  json tag = {"StartTag", token.name, json::object()};
  for (const auto& [name, value] : token.attributes) tag[2][name] = value;
  if (token.self_closing) tag.push_back(true);
  return tag;
}

// The suite's columns count UTF-16 units.
json in_suite_form(const Diagnostic& found, std::string_view source) {
  std::string_view line = source.substr(0, found.position.offset);
  line.remove_prefix(line.find_last_of("\r\n") + 1);
  const auto pairs = std::ranges::count_if(line, [](char c) { return (c & 0xF8) == 0xF0; });
  return {
      {"code", found.code}, {"line", found.position.line}, {"col", found.position.column + pairs}};
}

struct Outcome {
  json tokens = json::array();
  json errors = json::array();
};

Outcome run_case(const json& test, const std::string& state, bool piecemeal) {
  static const std::map<std::string, State> states = {
      {"Data state", State::data},
      {"PLAINTEXT state", State::plaintext},
      {"RCDATA state", State::rcdata},
      {"RAWTEXT state", State::rawtext},
      {"Script data state", State::script_data},
      {"CDATA section state", State::cdata_section}};
  const std::string input = test["input"];
  dom::Storage storage({.diagnostics = !piecemeal}, "", piecemeal ? "" : input);
  Tokenizer tokenizer(storage);
  tokenizer.set_state(states.at(state),
                      test.contains("lastStartTag")
                          ? storage.names.intern(std::string(test["lastStartTag"]))
                          : dom::Name::none);
  CollectingSink sink{storage, {}};
  if (piecemeal) {
    for (std::string_view rest = input; !rest.empty();) {
      const char* const begin = rest.data();
      utf8::take(rest);
      storage.append_source({begin, rest.data()});
      tokenizer.run(sink, Input::partial);
    }
  } else {
    check_input_stream(storage);
  }
  tokenizer.run(sink, Input::complete);

  Outcome outcome;
  for (const auto& token : sink.tokens) outcome.tokens.push_back(in_suite_form(token));
  std::ranges::stable_sort(storage.diagnostics, {},
                           [](const Diagnostic& found) { return found.position.offset; });
  for (const auto& found : storage.diagnostics)
    outcome.errors.push_back(in_suite_form(found, input));
  return outcome;
}

// Discarded if it holds a lone surrogate, which UTF-8 cannot.
json unescape_again(const json& test) {
  std::string text = test.dump();
  for (std::size_t at = 0; (at = text.find("\\\\u", at)) != std::string::npos;) text.erase(at, 1);
  return json::parse(text, nullptr, false);
}

TEST(TokenizerSuite, EveryCaseGivesItsTokensAndErrors) {
  SKIP_WITHOUT_SHARED();
  std::size_t passed_over = 0;
  std::size_t stale = 0;
  std::size_t checked = 0;
  for (const auto& path : test::shared_files("suites/tokenizer", ".test")) {
    for (json test : json::parse(test::read_bytes(path)).value("tests", json::array())) {
      if (test.value("doubleEscaped", false)) test = unescape_again(test);
      if (test.is_discarded()) {
        ++passed_over;
        continue;
      }
      const json errors = test.value("errors", json::array());
      // These predate processing instructions; where they became one, the tokens differ too.
      const bool is_stale = errors.dump().find("unexpected-question-mark") != std::string::npos;
      ++checked;
      for (const std::string state : test.value("initialStates", json::array({"Data state"}))) {
        const Outcome whole = run_case(test, state, false);
        EXPECT_EQ(run_case(test, state, true).tokens, whole.tokens) << state << ' ' << test;
        if (is_stale) {
          stale += whole.tokens != test["output"] ? 1 : 0;
        } else {
          EXPECT_EQ(whole.tokens, test["output"]) << state << ' ' << test;
          EXPECT_EQ(whole.errors, errors) << state << ' ' << test;
        }
      }
    }
  }
  EXPECT_EQ(passed_over, 4U);
  EXPECT_LE(stale, 11U);
  EXPECT_GE(checked, 6802U);
}

}  // namespace
}  // namespace hornbeam::tokenizer
