#include "support/tree_suite.hpp"

#include "support/shared.hpp"

namespace hornbeam::test {
namespace {

TreeCase read_tree_case(std::string label, std::string_view text) {
  const auto after = [&](std::string_view heading) {
    const std::size_t at = text.find(heading);
    return at == std::string_view::npos ? "" : text.substr(at + heading.size());
  };
  TreeCase read;
  read.label = std::move(label);
  const std::size_t errors = text.starts_with("#errors\n") ? 0 : text.find("\n#errors\n");
  read.data = text.substr(0, errors);
  text.remove_prefix(errors);
  const std::string_view context = after("\n#document-fragment\n");
  read.context = context.substr(0, context.find('\n'));
  if (!after("\n#script-on\n").empty()) read.scripting = true;
  if (!after("\n#script-off\n").empty()) read.scripting = false;
  read.dump = after("\n#document\n");
  while (read.dump.ends_with("\n\n") || read.dump == "\n") read.dump.pop_back();
  return read;
}

}  // namespace

std::vector<TreeCase> tree_construction_cases() {
  constexpr std::string_view heading = "\n#data\n";
  std::vector<TreeCase> cases;
  for (const auto& path : shared_files("suites/tree-construction", ".dat")) {
    const std::string file = '\n' + read_bytes(path);
    int number = 0;
    for (std::size_t at = file.find(heading); at != std::string::npos;) {
      const std::size_t begin = at + heading.size();
      at = file.find(heading, begin);
      cases.push_back(read_tree_case(path.stem().string() + ' ' + std::to_string(++number),
                                     std::string_view(file).substr(begin, at - begin)));
    }
  }
  return cases;
}

}  // namespace hornbeam::test
