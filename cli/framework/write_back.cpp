#include "framework/write_back.hpp"

#include "hornbeam/file.hpp"
#include "hornbeam/parse.hpp"

namespace hornbeam::cli {
namespace {

/// An edit can change what encoding the page declares, but must not change a guess.
std::string written_text(const Document& edited, std::string_view bytes) {
  Document written = parse_bytes(bytes, edited.options());
  if (written.encoding().source == EncodingSource::detected) {
    written = parse_bytes(bytes, {.encoding = std::string(edited.encoding().name)});
  }
  return std::string(written.source());
}

/// Whether a walk of a folder took the file for HTML against its name, as with `a.html.orig`.
bool is_chance_find(const crawl::Page& page) {
  return !page.path_in_folder.empty() && std::filesystem::path(page.file).has_extension() &&
         !crawl::has_html_extension(page.file);
}

}  // namespace

void WriteBack::declare(Arguments& arguments) {
  arguments.flag("-i,--in-place", in_place_, "Replace each file that changes; print nothing");
}

void WriteBack::check(const Settings& settings) const {
  if (in_place_ && settings.output_file) throw UsageError("--in-place excludes --output");
}

void WriteBack::write(const Input& input, const Document& edited, JsonObject findings,
                      Output& output) const {
  const std::string bytes = edited.to_source();
  const bool changed = bytes != input.page().body;
  if (in_place_) {
    const auto file = input.local_file();
    if (!file) throw Error("--in-place needs a plain file that holds one page");
    if (changed && is_chance_find(input.page())) {
      return output.warn(
          input.name() +
          ": warning: left as it is, since it is not named as HTML; name it to edit it");
    }
    if (changed) write_file(*file, bytes);
  }
  if (output.json()) {
    findings.add("changed", changed);
    if (!in_place_) findings.add("html", written_text(edited, bytes));
    output.record(findings);
  } else if (!in_place_) {
    output.bytes(bytes);
  }
}

}  // namespace hornbeam::cli
