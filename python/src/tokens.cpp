#include "hornbeam/tokens.hpp"

#include "module.hpp"
#include "options.hpp"

HORNBEAM_PYTHON_KEYWORDS(hornbeam::TokenKind, "doctype", "start_tag", "end_tag", "text", "comment",
                         "processing_instruction");

namespace hornbeam::python {
namespace {

using TokenRecord = Annotated<"hornbeam.records.Token">;

TokenRecord to_token_record(const Token& token) {
  return record<"hornbeam.records.Token">(token.kind, checked(shared_str(token.name)), token.data,
                                          to_dict(token.attributes), token.self_closing,
                                          token.public_id, token.system_id, token.force_quirks,
                                          to_record(token.position));
}

List<TokenRecord> token_records(std::string_view text, const ParseOptions& options) {
  nb::list records;
  const PausedCollector paused;
  for_each_token(
      text, [&](const Token& token) { records.append(to_token_record(token)); }, options);
  return nb::borrow<List<TokenRecord>>(records);
}

using TokenVisitor = nb::typed<nb::callable, nb::object(TokenRecord)>;

void visit_token_records(std::string_view text, const TokenVisitor& visitor,
                         const ParseOptions& options) {
  for_each_token(
      text, [&](const Token& token) { call_user(visitor, to_token_record(token)); }, options);
}

template <class Value>
Value token_field(nb::handle value, const char* name) {
  const nb::object held = nb::borrow(value);
  nb::detail::make_caster<Value> caster;
  if (!caster.from_python(held, 0, nullptr)) nb::raise_type_error("bad `%s` in a token", name);
  return static_cast<Value>(caster.operator nb::detail::cast_t<Value>());
}

Token from_token_record(nb::handle source) {
  const auto field = [&]<class Value>(const char* name, Value& value) {
    value = token_field<Value>(source.attr(name), name);
  };
  Token token;
  field("kind", token.kind);
  field("name", token.name);
  field("data", token.data);
  field("self_closing", token.self_closing);
  field("public_id", token.public_id);
  field("system_id", token.system_id);
  field("force_quirks", token.force_quirks);
  for (const nb::handle item : source.attr("attrs").attr("items")()) {
    auto [name, value] = token_field<std::pair<std::string, std::string>>(item, "attrs");
    token.attributes.push_back({std::move(name), std::move(value)});
  }
  return token;
}

using TokensArgument = nb::typed<nb::iterable, TokenRecord>;

DocumentResult build_from_tokens(const TokensArgument& records, const ParseOptions& options) {
  std::vector<Token> tokens;
  for (const nb::handle source : records) tokens.push_back(from_token_record(source));
  DocumentResult result = to_python(without_gil(true, [&] { return build_tree(tokens, options); }));
  ref_of(result.object).owner->is_parsed = false;
  return result;
}

}  // namespace

void bind_tokens(nb::module_& module) {
  def_with_parse_options<std::string_view>(module, "tokenize", token_records, "text"_a,
                                           "The tokens that `parse` sees with the same options.");
  def_with_parse_options<std::string_view, const TokenVisitor&>(
      module, "for_each_token", visit_token_records, "text"_a, "visitor"_a,
      "Calls `visitor` with each of what `tokenize` gives, without keeping them.");
  def_with_parse_options<const TokensArgument&>(
      module, "build_tree", build_from_tokens, "tokens"_a,
      "Builds the UI dialect's tree from tokens, which may have been changed or made by hand.");
}

}  // namespace hornbeam::python
