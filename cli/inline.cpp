#include "framework/command.hpp"
#include "hornbeam/file.hpp"
#include "hornbeam/inline_css.hpp"
#include "hornbeam/parse.hpp"

namespace hornbeam::cli {
namespace {

class InlineCommand final : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("--css", "FILE", sheet_files_, "Inline this stylesheet too");
    arguments.flag("--remove-unmatched", options_.remove_unmatched,
                   "Drop the rules that match nothing, such as those for a mail program's markup");
    arguments.flag("-i,--in-place", in_place_, "Replace each file that changes; print nothing");
  }

  void prepare(Settings& settings) override {
    if (in_place_ && settings.output_file) throw UsageError("--in-place excludes --output");
    for (const std::string& file : sheet_files_) {
      options_.stylesheets.push_back(parse_stylesheet_bytes(read_file(file)));
    }
  }

  std::size_t run(Input& input, Output& output) const override {
    const auto file = input.local_file();
    if (in_place_ && !file) throw Error("--in-place needs a plain file that holds one page");
    InlineOptions options = options_;
    if (file) options.load_stylesheet = load_from_folder(file->parent_path());
    Document& document = input.document();
    const std::size_t elements = inline_css(document, options);
    const std::string bytes = document.to_source();
    const bool changed = bytes != input.page().body;
    if (in_place_ && changed) write_file(*file, bytes);

    if (output.json()) {
      JsonObject json;
      json.add("elements", elements).add("changed", changed);
      const ParseOptions same_encoding{.encoding = std::string(document.encoding().name)};
      if (!in_place_) json.add("html", parse_bytes(bytes, same_encoding).source());
      output.record(json);
    } else if (!in_place_) {
      output.bytes(bytes);
    }
    return elements;
  }

 private:
  std::vector<std::string> sheet_files_;
  InlineOptions options_;
  bool in_place_ = false;
};

const Registration<InlineCommand> inline_command({
    .name = "inline",
    .summary = "Move a page's CSS into style attributes, for e-mail",
    .examples = "hornbeam inline welcome.html > welcome.inlined.html\n"
                "hornbeam inline -i --css brand.css templates/",
});

}  // namespace
}  // namespace hornbeam::cli
