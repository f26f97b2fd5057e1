#include "framework/command.hpp"
#include "framework/write_back.hpp"
#include "hornbeam/inline_css.hpp"

namespace hornbeam::cli {
namespace {

class InlineCommand final : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("--css", "FILE", sheet_files_, "Inline this stylesheet too");
    arguments.flag("--remove-unmatched", options_.remove_unmatched,
                   "Drop the rules that match nothing, such as those for a mail program's markup");
    write_back_.declare(arguments);
  }

  void prepare(Settings& settings) override {
    write_back_.check(settings);
    for (const std::string& file : sheet_files_) {
      // As if it lay beside the page, so that its relative URLs stay as they are.
      options_.stylesheets.push_back(parse_stylesheet_file_with_imports(file, {.url = "."}));
    }
  }

  std::size_t run(Input& input, Output& output) const override {
    InlineOptions options = options_;
    options.load_stylesheet = input.stylesheet_loader();
    const std::size_t elements = inline_css(input.document(), options);
    write_back_.write(input, input.document(), JsonObject().add("elements", elements), output);
    return elements;
  }

 private:
  std::vector<std::string> sheet_files_;
  InlineOptions options_;
  WriteBack write_back_;
};

const Registration<InlineCommand> inline_command({
    .name = "inline",
    .summary = "Move a page's CSS into style attributes, for e-mail",
    .examples = "hornbeam inline welcome.html > welcome.inlined.html\n"
                "hornbeam inline -i --css brand.css templates/",
});

}  // namespace
}  // namespace hornbeam::cli
