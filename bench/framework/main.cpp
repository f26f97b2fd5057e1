#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "framework/bench.hpp"
#include "hornbeam/file.hpp"

namespace hornbeam::bench {
namespace {

std::string to_json(const std::vector<Comparison>& comparisons) {
  auto rows = nlohmann::ordered_json::array();
  for (const Comparison& comparison : comparisons) {
    nlohmann::ordered_json scores;
    for (const Score& score : comparison.scores) scores[score.name] = score.value;
    rows.push_back({{"group", comparison.group},
                    {"work", comparison.work.name},
                    {"bytes", comparison.work.bytes},
                    {"unit", comparison.unit},
                    {"ratio", comparison.ratio()},
                    {"scores", scores}});
  }
  return rows.dump(1) + '\n';
}

int run(int argc, char** argv) {
  std::vector<std::string> names;
  for (const Group* group : Group::all()) names.push_back(group->name);
  Settings settings;
  settings.command = std::filesystem::path(argv[0]).replace_filename("hornbeam");
  std::vector<std::string> chosen;
  std::string json_path;

  CLI::App app(
      "Times hornbeam beside each installed peer. A ratio over 1 means hornbeam is ahead.");
  app.add_option("groups", chosen, "What to run; all by default")->check(CLI::IsMember(names));
  app.add_option("--only", settings.only, "Run only the work whose name contains this");
  app.add_option("--pages", settings.pages, "A folder of HTML pages; CORPUS/pages by default");
  app.add_option("--corpus", settings.corpus, "A folder that holds pages/, css/ and email/");
  app.add_option("--rounds", settings.rounds, "Take the best of this many")
      ->check(CLI::PositiveNumber);
  app.add_option("--json", json_path, "Also write the figures to this file");
  CLI11_PARSE(app, argc, argv);

  Bench bench(settings);
  for (const Group* group : Group::all()) {
    if (chosen.empty() || std::ranges::count(chosen, group->name) != 0) {
      bench.run_group(group->name, group->body);
    }
  }
  if (!json_path.empty()) write_file(json_path, to_json(bench.comparisons()));
  return 0;
}

}  // namespace
}  // namespace hornbeam::bench

int main(int argc, char** argv) {
  try {
    return hornbeam::bench::run(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "hornbeam_bench: {}\n", error.what());
    return 2;
  }
}
