#include "framework/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <utility>

#include "framework/command.hpp"

namespace hornbeam::cli {
namespace {

// Builds the table of units only when a size is given: it costs more than parsing a small page.
std::string expand_size_unit(std::string& size) { return CLI::AsSizeValue(true)(size); }

void declare_shared_arguments(CLI::App& app, Arguments& arguments, Settings& settings) {
  ParseOptions& options = settings.parse_options;
  app.add_option("INPUT", settings.inputs,
                 "Files, folders, .gz, .zst or WARC files; standard input by default")
      ->type_name("");

  app.option_defaults()->group("Reading");
  app.add_option("--encoding", options.encoding,
                 "Read bytes in this encoding, whatever they declare")
      ->type_name("LABEL");
  arguments.option("--fragment", "CONTEXT", settings.fragment_context,
                   "Parse as the content of this element: div, tr, 'svg path'");
  arguments.flag("--document", settings.document,
                 "Parse as a whole document, whatever it starts with");
  arguments.exclusive({"--fragment", "--document"});
  app.add_flag_callback(
      "--ui", [&] { options.dialect = Dialect::ui; },
      "Parse as UI markup: the tree that the author typed");
  arguments.flag("--scripting", options.scripting, "Parse as if scripts ran: noscript holds text");
  app.add_option("--base", options.base_url, "Resolve relative links against this")
      ->type_name("URL");
  app.add_option("--max-bytes", options.limits.max_bytes, "Refuse a larger page; 1GiB by default")
      ->transform(CLI::Validator(expand_size_unit, ""))
      ->type_name("SIZE");
  app.add_option("--max-extra-nodes", options.limits.max_extra_nodes,
                 "Refuse a page with more nodes than this plus its bytes")
      ->type_name("N");
  app.add_option("-j,--jobs", settings.jobs,
                 "Work on this many pages at once; one per core by default")
      ->check(CLI::Range(0, 1024).description(""))
      ->type_name("N");

  app.option_defaults()->group("Writing");
  arguments.flag("--json", settings.json, "Print a line of JSON per result");
  arguments.option("-o,--output", "FILE", settings.output_file, "Replace this file, all at once");
}

std::string examples_section(std::string_view examples) {
  std::string section = "Examples:";
  for (const std::string& line : CLI::detail::split(std::string(examples), '\n')) {
    section += "\n  " + line;
  }
  return section;
}

}  // namespace

void Arguments::positional(Text name, std::string& value, Text help) {
  app_.add_option(name, value, help)->required()->option_text(" ");
}

void Arguments::flag(Text names, bool& value, Text help) { app_.add_flag(names, value, help); }

void Arguments::option(Text names, Text value_name, std::optional<std::string>& value, Text help) {
  app_.add_option_function<std::string>(
          names, [&value](Text given) { value = given; }, help)
      ->option_text(value_name);
}

void Arguments::option(Text names, Text value_name, std::vector<std::string>& values, Text help) {
  action(
      names, value_name, [&values](auto given) { values.push_back(given.front()); }, help);
}

void Arguments::choice(Text names, const std::vector<std::string>& choices, std::string& value,
                       Text help) {
  app_.add_option(names, value, help)
      ->check(CLI::IsMember(choices))
      ->option_text(CLI::detail::join(choices, "|"));
}

void Arguments::action(Text names, Text value_names,
                       std::function<void(std::span<const std::string>)> act, Text help) {
  if (value_names.empty()) {
    app_.add_flag_callback(
            names, [act = std::move(act)] { act({}); }, help)
        ->trigger_on_parse();
    return;
  }
  const auto on_values = [act = std::move(act)](const CLI::results_t& values) {
    act(values);
    return true;
  };
  app_.add_option(names, on_values, help)
      ->type_size(1 + static_cast<int>(std::ranges::count(value_names, ' ')))
      ->trigger_on_parse()
      ->option_text(value_names);
}

void Arguments::check_exclusive() const {
  for (std::vector<std::string> given : exclusive_) {
    std::erase_if(given, [&](Text name) { return app_.count(name) == 0; });
    if (given.size() > 1) throw UsageError(given[0] + " excludes " + given[1]);
  }
}

std::pair<std::string, std::string> split_assignment(const std::string& text,
                                                     const std::string& option) {
  const std::size_t equals = text.find('=');
  // An equals sign in brackets is part of a query, but a name may be Angular's `[value]`.
  if (equals == 0 || equals == std::string::npos ||
      (text.find('[') < equals && text.find(']') > equals)) {
    throw UsageError(option + " needs a name and \"=\" first, as in name=" + text);
  }
  return {text.substr(0, equals), text.substr(equals + 1)};
}

std::optional<std::string> read_arguments(std::vector<std::string> words,
                                          const Description& description, Command& command,
                                          Settings& settings) {
  CLI::App app(std::string(description.summary) + '.', "hornbeam " + std::string(description.name));
  app.footer(examples_section(description.examples));
  app.get_formatter()->label("Positionals", "Arguments");
  Arguments arguments(app);
  command.declare(arguments);
  declare_shared_arguments(app, arguments, settings);
  try {
    std::ranges::reverse(words);  // As CLI11 takes them.
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    return app.help();
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
  arguments.check_exclusive();
  return std::nullopt;
}

}  // namespace hornbeam::cli
