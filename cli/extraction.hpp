// What the commands that extract content have in common.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "framework/command.hpp"
#include "hornbeam/extract_options.hpp"
#include "hornbeam/order.hpp"

namespace hornbeam::cli {

/// Lets the user choose the parts of each page to extract from.
class ExtractionCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("-s,--select", "SELECTOR", select_text_, "Take only the elements that match");
    arguments.option("--remove", "SELECTOR", remove_texts_, "Leave out the elements that match");
    arguments.flag("--visible", visible_, "Take only what a browser shows with the page's CSS");
  }

  void prepare(Settings& /*settings*/) override {
    if (select_text_) select_ = Selector(*select_text_);
    std::string list;
    for (const std::string& text : remove_texts_) {
      // Each is compiled alone first, so that an error points into what the user typed.
      list += (list.empty() ? "" : ", ") + Selector(text).text();
    }
    if (!list.empty()) remove_ = Selector(list);
  }

  std::size_t run(Input& input, Output& output) const final {
    const Document& document = input.document();
    ExtractOptions options = {.remove = remove_};
    if (visible_) {
      options.styles = compute_styles(document, {.load_stylesheet = input.stylesheet_loader()});
    }
    return extract(select_ ? outermost_matches(document) : std::vector{document.root()}, options,
                   output);
  }

  [[nodiscard]] bool is_success(std::size_t total) const override { return total > 0; }

 protected:
  /// Prints what `parts` hold, and returns how many results that was.
  virtual std::size_t extract(const std::vector<Node>& parts, const ExtractOptions& options,
                              Output& output) const = 0;

 private:
  /// A match within another would be printed twice.
  [[nodiscard]] std::vector<Node> outermost_matches(const Document& document) const {
    std::vector<Node> outermost;
    Node last_within;
    for (const Node match : document.query_selector_all(*select_)) {
      if (!precedes(last_within, match)) continue;
      outermost.push_back(match);
      last_within = match;
      while (last_within.last_child()) last_within = last_within.last_child();
    }
    return outermost;
  }

  std::optional<std::string> select_text_;
  std::vector<std::string> remove_texts_;
  bool visible_ = false;
  std::optional<Selector> select_;
  std::optional<Selector> remove_;
};

}  // namespace hornbeam::cli
