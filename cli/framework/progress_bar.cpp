#include "framework/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

namespace hornbeam::cli {
namespace {

constexpr const char* erase_line = "\r\x1B[K";

std::string clock_time(double seconds) {
  const long whole = std::lround(seconds);
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

void ProgressBar::update(const crawl::Progress& progress) {
  const double elapsed = seconds();
  if (elapsed < next_update_) return;
  next_update_ = elapsed + 0.1;
  if (!std::exchange(has_measured_, true)) total_bytes_ = crawl::total_size(inputs_);

  std::string line = fmt::format("{} pages, {:.0f} pages/s", progress.pages,
                                 static_cast<double>(progress.pages) / elapsed);
  if (total_bytes_.value_or(0) != 0 && progress.bytes_read != 0) {
    constexpr std::size_t width = 20;
    const double done = std::min(
        1.0, static_cast<double>(progress.bytes_read) / static_cast<double>(*total_bytes_));
    line = fmt::format("[{:<{}}] {:3.0f}%  {}, {} left",
                       std::string(static_cast<std::size_t>(done * width), '#'), width, 100 * done,
                       line, clock_time(elapsed / done - elapsed));
  }
  std::fputs((erase_line + line).c_str(), stderr);
  is_shown_ = true;
}

void ProgressBar::erase() noexcept {
  if (std::exchange(is_shown_, false)) std::fputs(erase_line, stderr);
}

std::string ProgressBar::summary(const crawl::Progress& progress) const {
  const double elapsed = seconds();
  std::string line = fmt::format("{} pages, {:.1f} MB in {:.2f} s: {:.0f} pages/s", progress.pages,
                                 static_cast<double>(progress.bytes_read) / 1e6, elapsed,
                                 static_cast<double>(progress.pages) / elapsed);
  if (progress.faults != 0) line += fmt::format("; {} failed", progress.faults);
  return line;
}

double ProgressBar::seconds() const noexcept {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace hornbeam::cli
