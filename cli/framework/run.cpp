#include "framework/run.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "framework/command.hpp"
#include "framework/printer.hpp"
#include "framework/text.hpp"
#include "hornbeam/url.hpp"

namespace hornbeam::cli {
namespace {

/// As grep's.
enum class ExitStatus : std::uint8_t { done = 0, negative = 1, trouble = 2 };

void set_up_process() noexcept {
  // Either signal would kill the process. Ignored, they become errors of the write.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::setvbuf(stdout, nullptr, _IONBF, 0);  // Printer has the buffer.
#ifdef __GLIBC__
  // Keep the memory of one page for the next, which would otherwise fault it in afresh.
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}

std::string overview() {
  std::string text =
      "Parse, query, edit and convert HTML.\n"
      "Usage: hornbeam COMMAND [OPTIONS] [INPUT...]\n\nCommands:\n";
  std::string examples;
  for (const auto& [name, entry] : commands()) {
    const auto [_, summary, lines] = entry.description;
    text += fmt::format("  {:<10}{}\n", name, summary);
    examples +=
        fmt::format("  {}\n", lines.substr(0, std::min(lines.find('\n'), lines.find("  #"))));
  }
  return text + "\nExamples:\n" + examples +
         "\nAn input is a file, a folder, a .gz or .zst file, a WARC archive or standard input.\n"
         "Exit status: 0 done, 1 nothing matched or `check` found errors, 2 trouble.\n"
         "`hornbeam COMMAND --help` lists a command's options, and `hornbeam --version` the "
         "version.\n";
}

bool is_terminal(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_character_file(path, error)) return false;
  const int descriptor = open(path.c_str(), O_WRONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool answer = isatty(descriptor) != 0;
  close(descriptor);
  return answer;
}

/// Fills in what the arguments left open, and checks what they could not.
void complete(Settings& settings) {
  if (!settings.parse_options.encoding.empty()) {
    settings.parse_options.encoding = get_encoding(settings.parse_options.encoding);
  }
  if (settings.fragment_context == "") throw UsageError("--fragment needs an element's name");
  if (const auto& file = settings.output_file;
      file && (file->ends_with(".gz") || file->ends_with(".zst"))) {
    throw UsageError("--output does not compress; pipe the output through gzip or zstd");
  }
  if (settings.output_file == "-") settings.output_file.reset();
  if (const std::string& base = settings.parse_options.base_url;
      !base.empty() && !resolve_url(base)) {
    throw UsageError("--base needs an absolute URL, such as https://example.com/, not " + base);
  }
  const auto variable = [](const char* name) -> std::string_view {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
  };
  const bool is_dumb = variable("TERM") == "dumb";
  settings.output_is_terminal =
      settings.output_file ? is_terminal(*settings.output_file) : isatty(STDOUT_FILENO) != 0;
  settings.errors_are_terminal = isatty(STDERR_FILENO) != 0 && !is_dumb;
  settings.color = settings.output_is_terminal && !is_dumb && variable("NO_COLOR").empty();
  if (settings.inputs.empty()) {
    if (isatty(STDIN_FILENO) != 0) throw UsageError("name an input, or pipe one in");
    settings.inputs = {"-"};
  }
}

bool writes_over_input(const Settings& settings) {
  return settings.output_file &&
         std::ranges::any_of(settings.inputs, [&](const std::string& input) {
           std::error_code error;
           return std::filesystem::equivalent(input == "-" ? "/dev/stdin" : input,
                                              *settings.output_file, error);
         });
}

ExitStatus run_on_inputs(const Command& command, const Settings& settings) {
  Printer printer(settings);
  crawl::Options options{.jobs = settings.jobs, .limits = settings.parse_options.limits};
  options.on_fault = [&](const crawl::Fault& fault) { printer.report(fault.what()); };
  if (settings.errors_are_terminal) {
    options.on_progress = [&](const crawl::Progress& now) {
      if (now.pages > 1) printer.progress_bar().update(now);
    };
  }
  const auto work = [&](crawl::Page& page) {
    Output output(settings, page.is_only_page ? std::nullopt : std::optional(page.source()));
    Input input(page, settings, output);
    const std::size_t count = command.run(input, output);
    return std::pair(count, std::move(output));
  };
  std::size_t total = 0;
  const auto deliver = [&](const std::pair<std::size_t, Output>& result) {
    total += result.first;
    printer.print(result.second);
  };
  const crawl::Progress progress = crawl::for_each_page(settings.inputs, work, deliver, options);

  if (progress.skipped_files != 0) {
    printer.report(fmt::format("skipped {} hidden or non-HTML {}", progress.skipped_files,
                               progress.skipped_files == 1 ? "file" : "files"));
  }
  if (progress.pages == 0 && progress.faults != 0) return ExitStatus::trouble;
  if (progress.pages == 0) printer.report("the input holds no HTML page");
  // A mistyped selector must not empty the page that it was tried on.
  if (total == 0 && !command.is_success(total) && writes_over_input(settings)) {
    printer.report(fmt::format("nothing matched, so {} is as it was", *settings.output_file));
  } else {
    printer.commit();
  }
  if (settings.errors_are_terminal && progress.pages > 1) {
    printer.report(printer.progress_bar().summary(progress));
  }
  if (progress.faults != 0) return ExitStatus::trouble;
  return command.is_success(total) ? ExitStatus::done : ExitStatus::negative;
}

ExitStatus run_command(const CommandEntry& entry, std::vector<std::string> words) {
  const std::unique_ptr<Command> command = entry.create();
  Settings settings;
  try {
    if (const auto help = read_arguments(std::move(words), entry.description, *command, settings)) {
      print_text(*help);
      return ExitStatus::done;
    }
    complete(settings);
    command->prepare(settings);
  } catch (const UsageError& error) {
    throw Error(fmt::format("{}; see `hornbeam {} --help`", error.what(), entry.description.name));
  }
  return run_on_inputs(*command, settings);
}

ExitStatus dispatch(std::vector<std::string> words) {
  if (words.empty()) {
    std::fputs(overview().c_str(), stderr);
    return ExitStatus::trouble;
  }
  if (words.size() > 1 && words[0] == "help") words = {words[1], "--help"};
  const std::string& first = words.front();
  if (const auto found = commands().find(first); found != commands().end()) {
    return run_command(found->second, {words.begin() + 1, words.end()});
  }
  if (first == "--version" || first == "-V") {
    print_text("hornbeam " HORNBEAM_VERSION "\n");
  } else if (first == "--help" || first == "-h" || first == "help") {
    print_text(overview());
  } else {
    throw Error(fmt::format("\"{}\" is not a command; see `hornbeam --help`", first));
  }
  return ExitStatus::done;
}

}  // namespace

std::map<std::string_view, CommandEntry>& commands() {
  static std::map<std::string_view, CommandEntry> entries;
  return entries;
}

int run(int argc, const char* const* argv) noexcept {
  set_up_process();
  try {
    return static_cast<int>(dispatch({argv + std::min(argc, 1), argv + argc}));
  } catch (const SyntaxError& error) {
    print_message(error.what());
    std::fputs(excerpt_with_caret(error.query(), error.offset()).c_str(), stderr);
  } catch (const FileError& error) {
    if (error.code() == std::errc::broken_pipe) return static_cast<int>(ExitStatus::done);
    print_message(error.what());
  } catch (const std::bad_alloc&) {
    print_message("out of memory");
  } catch (const std::exception& error) {
    print_message(error.what());
  }
  return static_cast<int>(ExitStatus::trouble);
}

}  // namespace hornbeam::cli
