// Every feature through every interface, on pages that nothing was tuned to. docs/feature-speeds.md
// says how to read the table.
#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <sstream>
#include <stdexcept>

#include "features/features.hpp"
#include "framework/bench.hpp"
#include "framework/shapes.hpp"
#include "hornbeam/file.hpp"

namespace hornbeam::bench {
namespace {

constexpr const char* manual = "/usr/share/doc/python3.11/html/";
constexpr std::size_t large_size = 50'000'000;
constexpr int shape_repeats = 3'000;

/// Seconds for each file, or nothing if it is not installed or lacks the feature.
using Times = std::vector<double>;

struct Timer {
  std::string name;
  std::function<Times(const Files&, int rounds)> time;
};

/// The timers of one feature through one interface.
struct Row {
  const Feature* feature;
  std::string interface;
  Timer ours;
  std::vector<Timer> peers;
  Timer plain_parse;

  [[nodiscard]] std::string name() const { return feature->name + ", " + interface; }
};

template <class MakeContender>
Timer timer_of(std::string name, MakeContender make_contender) {
  return {std::move(name), [make_contender](const Files& files, int rounds) {
            Times times;
            for (const File& file : files) {
              const Contender contender = make_contender(file);
              if (contender.is_installed()) times.push_back(best_time(contender, rounds));
            }
            return times;
          }};
}

Timer library_timer(std::string name, const Job& job) {
  return timer_of(std::move(name), [job](const File& file) {
    return Contender{"", [&] { job(file.bytes); }};
  });
}

Timer command_timer(std::string name, const Words& words) {
  return timer_of(std::move(name),
                  [words](const File& file) { return command("", words, file.path); });
}

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Timer script_timer(std::string name, const Words& script) {
  return {std::move(name), [script](const Files& files, int rounds) {
            Words words = script + Words{std::to_string(rounds)};
            for (const File& file : files) words.push_back(file.path);
            std::istringstream output(output_of(words));
            return Times(std::istream_iterator<double>(output), {});
          }};
}

Row library_row(const Feature& feature, const Feature& plain) {
  Row row{&feature,
          "C++",
          library_timer("hornbeam", feature.library),
          {},
          library_timer("a parse", plain.library)};
  for (const PeerLibrary& peer : peer_libraries()) {
    if (peer.feature != feature.name) continue;
    const auto from_npm = [name = peer.name](const File& file) { return npm_peer(name, {file}); };
    row.peers.push_back(peer.job ? library_timer(peer.name, peer.job)
                                 : timer_of(peer.name, from_npm));
  }
  return row;
}

Row command_row(const Feature& feature, const Feature& plain, const Words& hornbeam) {
  Row row{&feature,
          "command",
          command_timer("hornbeam", hornbeam + feature.command),
          {},
          command_timer("a parse", hornbeam + plain.command)};
  for (const Words& peer : feature.peer_commands) row.peers.push_back(command_timer(peer[0], peer));
  return row;
}

Row python_row(const Feature& feature, const Feature& plain, const Words& script) {
  return {&feature,
          "Python",
          script_timer("hornbeam", script + Words{"hornbeam", feature.name}),
          {script_timer("lxml", script + Words{"lxml", feature.name})},
          script_timer("a parse", script + Words{"hornbeam", plain.name})};
}

std::vector<Row> wanted_rows(const Bench& bench) {
  static const std::vector<Feature> all = features();
  const Words python = bench.python("bench/features/features.py");
  std::vector<Row> rows;
  for (const Feature& feature : all) {
    rows.push_back(library_row(feature, all[0]));
    if (!feature.command.empty()) rows.push_back(command_row(feature, all[0], {bench.hornbeam()}));
    if (!python.empty()) rows.push_back(python_row(feature, all[0], python));
  }
  std::erase_if(rows, [&](const Row& row) { return !bench.wants(row.name()); });
  return rows;
}

/// A page of Python's manual with its stylesheets embedded, and other pages added up to `size`.
std::string page_of_manual(const Files& others, std::size_t size) {
  std::string css;
  for (const std::string sheet : {"basic", "classic", "pydoctheme", "pygments"}) {
    css += "<style>" + read_file(manual + ("_static/" + sheet) + ".css") + "</style>";
  }
  std::string page = read_file(manual + std::string("library/json.html"));
  page.insert(page.find("</head>"), css).erase(page.rfind("</body>"));
  // A step that is prime to their number spreads the kinds of page evenly.
  for (std::size_t i = 0; page.size() < size; i += 97) {
    const std::string_view other = others[i % others.size()].bytes;
    const std::size_t start = other.find('>', other.find("<body")) + 1;
    page += other.substr(start, other.rfind("</body>") - start);
  }
  return page + "</body></html>";
}

class FeatureTable {
 public:
  explicit FeatureTable(Bench& bench) : bench_(bench) {
    const Files others = read_folder(manual, {".html"});
    sizes_ = {save("tiny", read_file("examples/page.html")),
              save("typical", page_of_manual(others, 0)),
              save("50 MB", page_of_manual(others, large_size))};
    tenth_ = save("5 MB", page_of_manual(others, large_size / 10));
    for (const int repeats : {shape_repeats, 10 * shape_repeats}) {
      for (File& shape : hard_shapes(bench, repeats)) {
        shape.bytes.insert(shape.bytes.find('>') + 1, "<style>div *, b, li { color: red }</style>");
        shapes_[shape.name()].push_back(
            save(fmt::format("{}-{}", shape.name(), repeats), shape.bytes));
      }
    }
    fmt::print("  {:<26}{:<12}{:>8}{:>8}{:>8}{:>10}{:>8}  {}\n", "", "beside", "tiny", "typical",
               "50 MB", "it takes", "growth", "worst growth on a shape");
  }

  void print(const Row& row) {
    const Times ours = time_sizes(row.ours);
    if (ours.size() != sizes_.size()) throw std::runtime_error("cannot run " + row.name());
    const std::vector<Score> peers = best_peers(row);
    Line line{fmt::format("  {:<26}{:<12}", row.name(), peers.back().name)};
    for (std::size_t i = 0; i < sizes_.size(); ++i) {
      const Work work{row.name() + ", " + sizes_[i].name(), sizes_[i].bytes.size()};
      const double ratio = bench_.record(work, "s", {{"hornbeam", ours[i]}, peers[i]}).ratio();
      line.text += fmt::format("{:7.2f}x", ratio);
    }
    line.seconds = ours.back();
    const double tenth = row.ours.time({tenth_}, bench_.rounds())[0];
    const double growth = ours.back() / tenth * 10 * static_cast<double>(tenth_.bytes.size()) /
                          static_cast<double>(sizes_.back().bytes.size());
    line.text += fmt::format("{:7.0f} ms{:8.1f}", ours.back() * 1e3, growth);
    if (row.feature->takes_deep_trees) {
      const Score worst = worst_shape(row.ours);
      line.text += fmt::format("{:7.1f}  {}", worst.value, worst.name);
    }
    line.text += '\n';
    fmt::print("{}", line.text);
    std::fflush(stdout);
    lines_.push_back(std::move(line));
  }

  void print_slowest() {
    constexpr std::size_t count = 5;
    if (lines_.size() <= count) return;
    std::ranges::sort(lines_, std::greater(), &Line::seconds);
    fmt::print("  The slowest:\n");
    for (std::size_t i = 0; i < count; ++i) fmt::print("{}", lines_[i].text);
  }

 private:
  struct Line {
    std::string text;
    double seconds = 0;
  };

  File save(const std::string& name, const std::string& bytes) {
    return {bench_.scratch_file("features/" + name + ".html", bytes), bytes};
  }

  /// Contenders do not take turns here, so a quick one needs many rounds to outlast a busy moment.
  [[nodiscard]] Times time_sizes(const Timer& timer) const {
    return timer.time(sizes_, 4 * bench_.rounds());
  }

  /// For each size, the fastest peer, or else a plain parse.
  [[nodiscard]] std::vector<Score> best_peers(const Row& row) {
    std::vector<Score> best;
    const auto enter = [&](const Timer& peer) {
      const Times times = time_sizes(peer);
      for (std::size_t i = 0; i < times.size(); ++i) {
        if (i == best.size()) best.push_back({peer.name, times[i]});
        if (times[i] < best[i].value) best[i] = {peer.name, times[i]};
      }
    };
    std::ranges::for_each(row.peers, enter);
    if (!best.empty()) return best;
    if (!plain_parses_.contains(row.interface)) enter(row.plain_parse);
    return plain_parses_.try_emplace(row.interface, best).first->second;
  }

  /// Times every shape once, and then with more care the few that seem to grow fastest.
  [[nodiscard]] Score worst_shape(const Timer& ours) const {
    Files pairs;
    for (const auto& [name, pair] : shapes_) pairs.insert(pairs.end(), pair.begin(), pair.end());
    Times times = ours.time(pairs, 1);
    std::vector<Score> growths;
    for (const auto& [name, pair] : shapes_) {
      growths.push_back({name, times[2 * growths.size() + 1] / times[2 * growths.size()]});
    }
    std::ranges::sort(growths, std::greater(), &Score::value);
    growths.resize(3);
    for (Score& suspect : growths) {
      times = ours.time(shapes_.at(suspect.name), 3);
      suspect.value = times[1] / times[0];
    }
    return std::ranges::max(growths, {}, &Score::value);
  }

  Bench& bench_;
  Files sizes_;
  File tenth_;
  std::map<std::string, Files> shapes_;                     ///< Each at two sizes.
  std::map<std::string, std::vector<Score>> plain_parses_;  ///< By interface.
  std::vector<Line> lines_;
};

const Group features_group("features", [](Bench& bench) {
  const std::vector<Row> rows = wanted_rows(bench);
  if (rows.empty()) return;
  FeatureTable table(bench);
  for (const Row& row : rows) table.print(row);
  table.print_slowest();
});

}  // namespace
}  // namespace hornbeam::bench
