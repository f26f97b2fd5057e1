#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hornbeam/crawl.hpp"

namespace hornbeam::cli {

/// The last line of a terminal, which shows how a long run is going. A short run never shows it.
class ProgressBar {
 public:
  explicit ProgressBar(const std::vector<std::string>& inputs) : inputs_(inputs) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void update(const crawl::Progress& progress);
  /// Makes way for other text, until the next update that is due.
  void erase() noexcept;
  /// "1200 pages, 250 MB in 0.8 s: 1500 pages/s".
  [[nodiscard]] std::string summary(const crawl::Progress& progress) const;

 private:
  [[nodiscard]] double seconds() const noexcept;

  const std::vector<std::string>& inputs_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double next_update_ = 0.5;
  bool has_measured_ = false;
  std::optional<std::uint64_t> total_bytes_;
  bool is_shown_ = false;
};

}  // namespace hornbeam::cli
