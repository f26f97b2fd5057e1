#include <algorithm>

#include "framework/command.hpp"
#include "hornbeam/format.hpp"

namespace hornbeam::cli {
namespace {

class ParseCommand final : public Command {
 public:
  void declare(Arguments& arguments) override {
    std::vector<std::string> names;
    for (const auto& [name, _] : formats) names.emplace_back(name);
    arguments.choice("--format", names, format_name_, "How to print it; html by default");
  }

  void prepare(Settings& settings) override {
    if (format_name_.empty()) format_name_ = settings.json ? "json" : "html";
    format_ = std::ranges::find(formats, format_name_, &NamedFormat::name)->format;
    if (format_ == Format::tree && settings.color && !settings.json) format_ = Format::colored_tree;
  }

  std::size_t run(Input& input, Output& output) const override {
    const std::string text = format(input.document().root(), format_);
    if (format_ == Format::json && output.names_sources()) {
      output.record(JsonObject().add("document", RawJson{text}));
    } else if (format_ != Format::json && output.json()) {
      output.record(JsonObject().add(format_name_, text));
    } else if (format_ == Format::html) {
      output.bytes(text);  // A newline after `</html>` would read back as part of the body.
    } else if (format_ == Format::colored_tree) {
      output.styled_block(text);
    } else {
      output.block(text);
    }
    return 1;
  }

 private:
  struct NamedFormat {
    std::string_view name;
    Format format;
  };
  static constexpr NamedFormat formats[] = {
      {"html", Format::html}, {"pretty", Format::pretty},     {"tree", Format::tree},
      {"json", Format::json}, {"html5lib", Format::html5lib},
  };

  std::string format_name_;
  Format format_ = Format::html;
};

const Registration<ParseCommand> parse_command({
    .name = "parse",
    .summary = "Print the document as a browser repairs it",
    .examples = "hornbeam parse --format tree page.html\n"
                "hornbeam parse --encoding shift_jis old.html -o utf8.html\n"
                "echo '<td>1<td>2' | hornbeam parse --fragment tr",
});

}  // namespace
}  // namespace hornbeam::cli
