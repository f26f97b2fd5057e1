#include "framework/bench.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numeric>
#include <span>
#include <stdexcept>

#include "hornbeam/file.hpp"

namespace hornbeam::bench {
namespace {

namespace fs = std::filesystem;

double now(Clock clock) {
  timespec time{};
  clock_gettime(clock == Clock::cpu ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC, &time);
  rusage children{};
  if (clock == Clock::cpu) getrusage(RUSAGE_CHILDREN, &children);
  const auto seconds = time.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec;
  const auto microseconds = children.ru_utime.tv_usec + children.ru_stime.tv_usec;
  return static_cast<double>(seconds) +
         1e-9 * static_cast<double>(time.tv_nsec + 1000 * microseconds);
}

/// The seconds that one run takes, as a mean over enough runs to outlast the clock's noise.
double time_one_round(const Contender& contender, Clock clock) {
  if (contender.run_and_time) return contender.run_and_time();
  constexpr double long_enough = 0.005;
  for (int runs = 1;; runs *= 2) {
    const double start = now(clock);
    for (int run = 0; run < runs; ++run) contender.run();
    const double elapsed = now(clock) - start;
    if (elapsed >= long_enough) return elapsed / runs;
  }
}

std::string describe(const Comparison& comparison, const Score& score) {
  const double value = score.value;
  if (comparison.unit != "s") return fmt::format("{:.4g} {}", value, comparison.unit);
  if (comparison.work.bytes != 0) {
    return fmt::format("{:.0f} MB/s", static_cast<double>(comparison.work.bytes) / value / 1e6);
  }
  return value < 1e-3 ? fmt::format("{:.3g} us", value * 1e6)
                      : fmt::format("{:.4g} ms", value * 1e3);
}

void print(const Comparison& comparison) {
  const Score& ours = comparison.scores.front();
  fmt::print("  {:<40} {:>12}", comparison.work.name, describe(comparison, ours));
  for (const Score& peer : std::span(comparison.scores).subspan(1)) {
    fmt::print("  {:6.2f}x {} ({})", peer.value / ours.value, peer.name,
               describe(comparison, peer));
  }
  fmt::print("\n");
  std::fflush(stdout);
}

/// Sums up a long list of comparisons that were all with one peer.
void print_geometric_mean(std::span<const Comparison> comparisons) {
  double sum_of_logs = 0;
  for (const Comparison& comparison : comparisons) {
    if (comparison.scores.size() != 2) return;
    if (comparison.scores[1].name != comparisons.front().scores[1].name) return;
    sum_of_logs += std::log(comparison.ratio());
  }
  if (comparisons.size() < 5) return;
  const double mean = std::exp(sum_of_logs / static_cast<double>(comparisons.size()));
  fmt::print("  {:<53}  {:6.2f}x\n", "geometric mean", mean);
}

}  // namespace

Files read_folder(const fs::path& folder, std::initializer_list<std::string_view> extensions) {
  Files files;
  if (!fs::is_directory(folder)) return files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    const auto ends_name = [&](auto extension) {
      return entry.path().native().ends_with(extension);
    };
    if (entry.is_regular_file() && std::ranges::any_of(extensions, ends_name)) {
      files.push_back({entry.path(), read_file(entry.path())});
    }
  }
  std::ranges::sort(files, {}, &File::path);
  return files;
}

std::size_t total_size(const Files& files) {
  return std::accumulate(files.begin(), files.end(), std::size_t{0},
                         [](std::size_t sum, const File& file) { return sum + file.bytes.size(); });
}

double best_time(const Contender& contender, int rounds) {
  const double start = now(Clock::cpu);
  double best = HUGE_VAL;
  for (int round = 0; round < rounds && now(Clock::cpu) < start + (round < 4 ? 2 : 0.2); ++round) {
    best = std::min(best, time_one_round(contender, Clock::cpu));
  }
  return best;
}

Bench::Bench(Settings settings)
    : settings_(std::move(settings)),
      scratch_(fs::temp_directory_path() / fmt::format("hornbeam-bench-{}", getpid())) {
  if (settings_.pages.empty()) settings_.pages = settings_.corpus / "pages";
  if (!fs::create_directory(scratch_)) throw std::runtime_error(scratch_.string() + " exists");
}

Bench::~Bench() {
  std::error_code ignored;
  fs::remove_all(scratch_, ignored);
}

const Files& Bench::pages() {
  if (pages_.empty()) pages_ = read_folder(settings_.pages, {".html", ".htm"});
  if (pages_.empty()) {
    throw std::runtime_error(
        fmt::format("no pages in {}; name a folder with --pages", settings_.pages.string()));
  }
  return pages_;
}

Files Bench::corpus(std::string_view folder, std::string_view extension) const {
  return read_folder(settings_.corpus / folder, {extension});
}

std::vector<std::string> Bench::python(const std::string& script) const {
  const fs::path package = settings_.command.parent_path() / "python";
  const std::string interpreter = "build/venv/bin/python";
  if (!is_installed(interpreter) || !fs::exists(package)) return {};
  return {"env", "PYTHONPATH=" + package.string(), interpreter, script};
}

std::string Bench::scratch_file(const std::string& name, std::string_view bytes) {
  const fs::path path = scratch_ / name;
  fs::create_directories(path.parent_path());
  write_file(path, bytes);
  return path;
}

bool Bench::wants(std::string_view name) const {
  return name.find(settings_.only) != std::string_view::npos;
}

void Bench::compare(const Work& work, const std::vector<Contender>& contenders) {
  if (!wants(work.name)) return;
  std::vector<const Contender*> installed;
  std::vector<Score> best;
  for (const Contender& contender : contenders) {
    if (!contender.is_installed()) continue;
    installed.push_back(&contender);
    best.push_back({contender.name, HUGE_VAL});
  }
  if (installed.empty() || installed.front() != contenders.data()) {
    throw std::runtime_error("hornbeam cannot run \"" + work.name + '"');
  }
  // Slow work is steadier, and gets fewer rounds.
  const double deadline = now(Clock::wall) + settings_.rounds;
  for (int round = 0; round < settings_.rounds && (round < 2 || now(Clock::wall) < deadline);
       ++round) {
    for (std::size_t i = 0; i < installed.size(); ++i) {
      if (work.warms_up) time_one_round(*installed[i], work.clock);
      best[i].value = std::min(best[i].value, time_one_round(*installed[i], work.clock));
    }
  }
  report(work, "s", std::move(best));
}

void Bench::report(const Work& work, std::string unit, std::vector<Score> scores) {
  if (!wants(work.name)) return;
  print(printed_.emplace_back(record(work, std::move(unit), std::move(scores))));
}

const Comparison& Bench::record(const Work& work, std::string unit, std::vector<Score> scores) {
  std::ranges::sort(scores.begin() + 1, scores.end(), {}, &Score::value);
  return comparisons_.emplace_back(Comparison{group_, work, std::move(unit), std::move(scores)});
}

void Bench::run_group(const std::string& name, const std::function<void(Bench&)>& body) {
  group_ = name;
  fmt::print("{}\n", name);
  printed_.clear();
  body(*this);
  print_geometric_mean(printed_);
}

Group::Group(std::string group_name, std::function<void(Bench&)> group_body)
    : name(std::move(group_name)), body(std::move(group_body)) {
  all().push_back(this);
}

std::vector<const Group*>& Group::all() {
  static std::vector<const Group*> groups;
  return groups;
}

}  // namespace hornbeam::bench
