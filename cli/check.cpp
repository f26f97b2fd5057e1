#include <fmt/format.h>

#include "framework/command.hpp"
#include "framework/text.hpp"

namespace hornbeam::cli {
namespace {

class CheckCommand final : public Command {
 public:
  void prepare(Settings& settings) override { settings.parse_options.diagnostics = true; }

  std::size_t run(Input& input, Output& output) const override {
    const Document& document = input.document();
    const std::string name = terminal_safe_line(input.name());
    for (const auto& [code, message, position] : document.diagnostics()) {
      if (output.json()) {
        JsonObject json;
        json.add("line", position.line).add("column", position.column);
        output.record(
            json.add("offset", position.offset).add("code", code).add("message", message));
        continue;
      }
      const std::string place = fmt::format("{}:{}:{}:", name, position.line, position.column);
      output.unnamed(fmt::format("{} {} {}\n{}", styled(place, "1", output.color()),
                                 styled(code + ':', "1;31", output.color()),
                                 terminal_safe_line(message),
                                 excerpt_with_caret(document.source(), position.offset)));
    }
    return document.diagnostics().size();
  }

  [[nodiscard]] bool is_success(std::size_t total) const override { return total == 0; }
};

const Registration<CheckCommand> check_command({
    .name = "check",
    .summary = "Report the parse errors, each with its line and column",
    .examples = "hornbeam check page.html\n"
                "hornbeam check --json site/ | jq -r .code | sort | uniq -c",
});

}  // namespace
}  // namespace hornbeam::cli
