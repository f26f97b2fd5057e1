// A benchmark is one file that registers a group of comparisons:
//
//     const Group parse_group("parse", [](Bench& bench) {
//       const Files& pages = bench.pages();
//       bench.compare({.name = "pages", .bytes = total_size(pages)}, {
//           {"hornbeam", [&] { for (const File& page : pages) keep(parse(page.bytes)); }},
//     #ifdef HORNBEAM_HAVE_LEXBOR  // Or HORNBEAM_HAVE_GUMBO, HORNBEAM_HAVE_LIBXML2.
//           {"lexbor", [&] { ... }},
//     #endif
//       });
//     });
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hornbeam::bench {

struct File {
  std::filesystem::path path;
  std::string bytes;

  [[nodiscard]] std::string name() const { return path.stem(); }
};
using Files = std::vector<File>;

/// The files in and below `folder` that have one of `extensions`, sorted; none if it is missing.
[[nodiscard]] Files read_folder(const std::filesystem::path& folder,
                                std::initializer_list<std::string_view> extensions);

[[nodiscard]] std::size_t total_size(const Files& files);

/// Stops the compiler from leaving out the work that made `value`.
template <class T>
void keep(const T& value) {
  asm volatile("" : : "r"(&value) : "memory");
}

enum class Clock : std::uint8_t {
  cpu,   ///< Of this thread and of the commands that it runs. Other load disturbs it least.
  wall,  ///< For work on several threads.
};

struct Work {
  std::string name;
  std::size_t bytes = 0;  ///< Of input per run, to print a rate; 0 prints the time alone.
  Clock clock = Clock::cpu;
  /// Each timed run follows an untimed one. A virtual machine's host takes freed memory back within
  /// a peer's turn, and supplying it again can take longer than the work.
  bool warms_up = false;
};

/// One way to do a piece of work. With neither function, it is not installed and is left out.
struct Contender {
  std::string name;
  std::function<void()> run = {};
  /// Instead of `run`, for a peer that times itself to leave out its start-up. Gives seconds.
  std::function<double()> run_and_time = {};

  [[nodiscard]] bool is_installed() const { return run || run_and_time; }
};

/// The seconds of CPU time for one run: the best of `rounds`, or of those that start in 200 ms. As
/// the first few may pay for fresh memory, four have two seconds to start.
[[nodiscard]] double best_time(const Contender& contender, int rounds);

/// Runs a program with its output thrown away. Left out if the program is not installed; throws
/// if it ends with a status over 1. `input` is a file for its standard input.
[[nodiscard]] Contender command(std::string name, std::vector<std::string> arguments,
                                std::filesystem::path input = "/dev/null");

/// What a program prints. Throws if it is not installed or ends with a status over 1.
[[nodiscard]] std::string output_of(const std::vector<std::string>& arguments);

/// Has a package of peers/npm.cjs work on `files`. Left out if it is not installed.
[[nodiscard]] Contender npm_peer(const std::string& name, const Files& files);

[[nodiscard]] bool is_installed(const std::string& program);

struct Score {
  std::string name;
  double value;  ///< Less is better.
};

struct Comparison {
  std::string group;
  Work work;
  std::string unit;
  std::vector<Score> scores;  ///< hornbeam's, then the peers' from the best.

  /// The best peer's score over hornbeam's; 0 without a peer.
  [[nodiscard]] double ratio() const {
    return scores.size() < 2 ? 0 : scores[1].value / scores[0].value;
  }
};

struct Settings {
  std::filesystem::path corpus = "../shared/corpus";
  std::filesystem::path pages;    ///< The corpus's `pages` if empty.
  std::filesystem::path command;  ///< The `hornbeam` program.
  std::string only;               ///< A part of the names of the work to do.
  int rounds = 7;
};

class Bench {
 public:
  explicit Bench(Settings settings);
  Bench(const Bench&) = delete;
  Bench& operator=(const Bench&) = delete;
  ~Bench();

  /// The .html and .htm files of the folder that the user chose, sorted.
  const Files& pages();
  /// The files of another folder of the corpus, such as ("css", ".css"); none if it is missing.
  [[nodiscard]] Files corpus(std::string_view folder, std::string_view extension) const;
  /// The path of the `hornbeam` program.
  [[nodiscard]] std::string hornbeam() const { return settings_.command; }
  /// The words that run a script with the package that `make python` built; none without it.
  [[nodiscard]] std::vector<std::string> python(const std::string& script) const;
  [[nodiscard]] int rounds() const { return settings_.rounds; }
  /// Writes a file that lasts until the benchmark ends, and returns its path.
  std::string scratch_file(const std::string& name, std::string_view bytes);

  /// Whether work of this name was asked for. `compare` checks; ask only to skip a costly set-up.
  [[nodiscard]] bool wants(std::string_view name) const;

  /// Times the contenders in turn for several rounds, and prints each one's best beside that of
  /// the first, which is hornbeam. Work of under a few milliseconds is repeated within a round.
  void compare(const Work& work, const std::vector<Contender>& contenders);
  /// Prints figures that were measured otherwise, such as memory. The first is hornbeam's.
  void report(const Work& work, std::string unit, std::vector<Score> scores);
  /// As `report`, for the JSON file alone. What it returns lasts until the next call.
  const Comparison& record(const Work& work, std::string unit, std::vector<Score> scores);

  void run_group(const std::string& name, const std::function<void(Bench&)>& body);
  [[nodiscard]] const std::vector<Comparison>& comparisons() const { return comparisons_; }

 private:
  Settings settings_;
  Files pages_;
  std::filesystem::path scratch_;
  std::string group_;
  std::vector<Comparison> comparisons_;
  std::vector<Comparison> printed_;  ///< Of the group that is running.
};

/// Registers the function that makes a group of comparisons.
struct Group {
  Group(std::string group_name, std::function<void(Bench&)> group_body);

  static std::vector<const Group*>& all();

  std::string name;
  std::function<void(Bench&)> body;
};

}  // namespace hornbeam::bench
