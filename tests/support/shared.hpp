// The outside suites and pages, which lie in ../shared beside the checkout.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace hornbeam::test {

/// `relative` within the folder that HORNBEAM_SHARED names, or else within ../shared.
std::filesystem::path shared_path(std::string_view relative = "");

/// The files of a shared folder that end in `extension`, sorted.
std::vector<std::filesystem::path> shared_files(std::string_view folder,
                                                std::string_view extension = ".html");

std::string read_bytes(const std::filesystem::path& path);

}  // namespace hornbeam::test

#define SKIP_WITHOUT_SHARED()                                  \
  if (!std::filesystem::exists(hornbeam::test::shared_path())) \
  GTEST_SKIP() << "no shared folder beside the checkout"
