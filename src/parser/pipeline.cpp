#include "parser/pipeline.hpp"

#include <algorithm>

namespace hornbeam::parser {
namespace {

template <class Builder>
struct TappedSink {
  Builder& builder;
  const std::function<void(const Token&)>& tap;

  Token& shown(Token& token) const {
    tap(token);
    return token;
  }
  State start_tag(Token& token) const { return builder.start_tag(shown(token)); }
  void end_tag(Token& token) const { builder.end_tag(shown(token)); }
  void text(Token& token) const { builder.text(shown(token)); }
  void other(Token& token) const { builder.other(shown(token)); }
  [[nodiscard]] bool allows_cdata() const { return builder.allows_cdata(); }
};

}  // namespace

Pipeline::Pipeline(const ParseOptions& options, std::string_view context, std::string_view source)
    : document_(detail::Access::document(std::make_unique<dom::Storage>(options, context, source))),
      tokenizer_(storage()),
      builder_(options.dialect == Dialect::ui
                   ? Builder(std::in_place_type<UiBuilder>, storage(), tokenizer_)
                   : Builder(std::in_place_type<TreeBuilder>, storage(), tokenizer_)) {
  if (options.diagnostics) tokenizer::check_input_stream(storage());
}

[[gnu::noinline]] void Pipeline::run(tokenizer::Input input) {
  storage().forget_indexes();
  storage().forget_landmarks();
  std::visit([&](auto& builder) { builder.run(input); }, builder_);
}

void Pipeline::run_tapped(const std::function<void(const Token&)>& tap) {
  std::visit(
      [&]<class Chosen>(Chosen& builder) {
        TappedSink<Chosen> sink{builder, tap};
        tokenizer_.run(sink, tokenizer::Input::complete);
      },
      builder_);
}

Document Pipeline::finish() {
  if (!storage().diagnostics.empty()) {
    std::ranges::stable_sort(storage().diagnostics, {},
                             [](const Diagnostic& found) { return found.position.offset; });
  }
  storage().finish_parsing();
  return std::move(document_);
}

}  // namespace hornbeam::parser
