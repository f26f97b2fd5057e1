#include <fmt/format.h>

#include <algorithm>

#include "base/ascii.hpp"
#include "framework/command.hpp"
#include "framework/write_back.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/selector.hpp"
#include "hornbeam/url.hpp"

namespace hornbeam::cli {
namespace {

/// An edit to `apply` to each match. With no selector, it is `--absolute-links`.
struct EditStep {
  std::optional<Selector> selector;
  std::function<void(Node)> apply;
  bool takes_out = false;
};

bool is_xhtml(Input& input) {
  return input.document().source().starts_with("<?xml") ||
         ascii::to_lower(input.page().file).ends_with(".xhtml");
}

/// To HTML, `<script/>` holds all that follows it, and removing it would remove that too.
void refuse_self_closing_tags(std::string_view source) {
  for (const Diagnostic& fault : parse(source, {.diagnostics = true}).diagnostics()) {
    if (fault.code != "non-void-html-element-start-tag-with-trailing-solidus") continue;
    throw Error(fmt::format(
        "this is XHTML, but in HTML the `/>` on line {} does not end its element; --ui heeds it, "
        "and --document does not",
        fault.position.line));
  }
}

class EditCommand final : public Command {
 public:
  void declare(Arguments& arguments) override {
    using Values = std::span<const std::string>;
    arguments.action(
        "--remove", "SELECTOR", [this](Values values) { add(values[0], &Node::remove, true); },
        "Remove each match, with all in it");
    arguments.action(
        "--unwrap", "SELECTOR", [this](Values values) { add(values[0], &Node::unwrap, true); },
        "Replace each match with what it holds");
    arguments.action(
        "--set", "SELECTOR NAME=VALUE", [this](Values values) { add_set(values[0], values[1]); },
        "Set an attribute of each match");
    arguments.action(
        "--unset", "SELECTOR NAME",
        [this](Values values) {
          add(values[0], [name = values[1]](Node match) { match.remove_attribute(name); });
        },
        "Remove an attribute of each match");
    arguments.action(
        "--absolute-links", "", [this](Values) { steps_.emplace_back(); },
        "Make every URL absolute, against <base> or --base");
    write_back_.declare(arguments);
  }

  void prepare(Settings& settings) override {
    write_back_.check(settings);
    is_surely_document_ = settings.document || settings.parse_options.dialect == Dialect::ui;
  }

  std::size_t run(Input& input, Output& output) const override {
    const auto takes_out_some = [&](const EditStep& step) {
      return step.takes_out && input.document().query_selector(*step.selector);
    };
    if (!is_surely_document_ && is_xhtml(input) && std::ranges::any_of(steps_, takes_out_some)) {
      refuse_self_closing_tags(input.document().source());
    }
    std::optional<Document> fragment = as_fragment(input);
    Document& document = fragment ? *fragment : input.document();

    std::size_t matches = 0;
    for (const EditStep& step : steps_) matches += apply(step, document);
    write_back_.write(input, document, JsonObject().add("matches", matches), output);
    return matches;
  }

  [[nodiscard]] bool is_success(std::size_t total) const override {
    const bool selects = std::ranges::any_of(steps_, [](auto& step) { return !!step.selector; });
    return !selects || total > 0;
  }

 private:
  void add(const std::string& selector, std::function<void(Node)> apply, bool takes_out = false) {
    steps_.push_back({Selector(selector), std::move(apply), takes_out});
    if (steps_.back().selector->gives_strings()) {
      throw UsageError("an edit needs elements, so its selector cannot end in ::text or ::attr()");
    }
  }

  void add_set(const std::string& selector, const std::string& assignment) {
    const auto set = [attribute = split_assignment(assignment, "--set")](Node match) {
      match.set_attribute(attribute.first, attribute.second);
    };
    Document trial;  // So that a bad name is refused before any file is touched.
    set(trial.create_element("p"));
    add(selector, set);
  }

  static std::size_t apply(const EditStep& step, Document& document) {
    if (!step.selector) {
      if (base_url(document).empty())
        throw Error("--absolute-links needs an absolute URL from <base> or --base");
      return make_urls_absolute(document);
    }
    const std::vector<Node> matches = document.query_selector_all(*step.selector);
    std::ranges::for_each(matches, step.apply);
    return matches.size();
  }

  /// A partial template is edited as a fragment, so that it never gains a `<body>`, unless some
  /// selector relies on the elements that a document implies.
  [[nodiscard]] std::optional<Document> as_fragment(Input& input) const {
    const Document& document = input.document();
    if (is_surely_document_ || !document.is_partial()) return std::nullopt;
    Document fragment = parse_fragment_bytes(input.page().body, "body", document.options());
    const bool selects_the_same = std::ranges::all_of(steps_, [&](const EditStep& step) {
      return !step.selector || fragment.query_selector_all(*step.selector).size() ==
                                   document.query_selector_all(*step.selector).size();
    });
    return selects_the_same ? std::optional(std::move(fragment)) : std::nullopt;
  }

  std::vector<EditStep> steps_;
  WriteBack write_back_;
  bool is_surely_document_ = false;
};

const Registration<EditCommand> edit_command({
    .name = "edit",
    .summary = "Edit a page, and leave every other byte as it was",
    .examples = "hornbeam edit --remove '.ad, script' page.html\n"
                "hornbeam edit -i --set 'a[href^=http]' rel=nofollow site/\n"
                "hornbeam edit --absolute-links --base https://example.com/news/ page.html",
});

}  // namespace
}  // namespace hornbeam::cli
