// The Python package beside lxml, parsel and BeautifulSoup. bench/python_tasks.py does the timing.
#include <nlohmann/json.hpp>

#include "framework/bench.hpp"

namespace hornbeam::bench {
namespace {

const Group python_group("python", [](Bench& bench) {
  const std::vector<std::string> script = bench.python("bench/python_tasks.py");
  if (script.empty()) return;
  for (const std::string name : nlohmann::json::parse(output_of(script))) {
    if (!bench.wants(name)) continue;
    std::vector<std::string> arguments = script;
    arguments.push_back(name);
    for (const File& page : bench.pages()) arguments.push_back(page.path);
    const auto result = nlohmann::json::parse(output_of(arguments));
    std::vector<Score> scores;
    for (const auto& score : result["scores"]) scores.push_back({score[0], score[1]});
    bench.report({.name = name}, result["unit"], scores);
  }
});

}  // namespace
}  // namespace hornbeam::bench
