#include "hornbeam/tokens.hpp"

#include "framework/command.hpp"

namespace hornbeam::cli {
namespace {

void add_token(JsonObject& json, const Token& token) {
  switch (token.kind) {
    case TokenKind::doctype:
      json.add("kind", "doctype").add("name", token.name);
      json.add("public_id", token.public_id).add("system_id", token.system_id);
      json.add("force_quirks", token.force_quirks);
      break;
    case TokenKind::start_tag: {
      JsonObject attributes;
      for (const auto& [name, value] : token.attributes) attributes.add(name, value);
      json.add("kind", "start_tag").add("name", token.name).add("attributes", attributes);
      json.add("self_closing", token.self_closing);
      break;
    }
    case TokenKind::end_tag: json.add("kind", "end_tag").add("name", token.name); break;
    case TokenKind::text: json.add("kind", "text").add("data", token.data); break;
    case TokenKind::comment: json.add("kind", "comment").add("data", token.data); break;
    case TokenKind::processing_instruction:
      json.add("kind", "processing_instruction").add("name", token.name).add("data", token.data);
      break;
  }
  json.add("line", token.position.line).add("column", token.position.column);
}

class TokensCommand final : public Command {
 public:
  void prepare(Settings& settings) override {
    if (settings.fragment_context) throw UsageError("--fragment does not apply to tokens");
  }

  // Only a parse can tell the encoding, since a `meta` anywhere may change it.
  std::size_t run(Input& input, Output& output) const override {
    const Document& document = input.document();
    JsonObject json;
    const auto print = [&](const Token& token) {
      add_token(json.clear(), token);
      output.record(json);
    };
    for_each_token(document.source(), print, document.options());
    return 1;
  }
};

const Registration<TokensCommand> tokens_command({
    .name = "tokens",
    .summary = "Print a line of JSON per token",
    .examples = "hornbeam tokens page.html\n"
                "hornbeam tokens page.html | jq -r 'select(.kind == \"comment\").data'",
});

}  // namespace
}  // namespace hornbeam::cli
