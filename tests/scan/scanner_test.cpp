// Every test runs on each instruction set that the machine has.
#include "scan/scanner.hpp"

#include <gtest/gtest.h>

#include <string>

namespace hornbeam::scan {
namespace {

class ScannerTest : public testing::TestWithParam<Kernels> {
 protected:
  // The text is `size` letters and its padding, with `byte` at `at`.
  const char* plant(std::size_t size, std::size_t at, char byte) {
    text_.assign(size, 'x').append(block_size, '\0');
    text_[at] = byte;
    scanner_.reset(text_.data() + size);
    return text_.data();
  }

  std::string text_;
  Scanner scanner_{GetParam()};
};

TEST_P(ScannerTest, EachSearchStopsAtItsOwnBytesOnly) {
  using namespace std::string_view_literals;
  for (int value = 0; value < 256; ++value) {
    const auto byte = static_cast<char>(value);
    const char* const text = plant(100, 70, byte);
    const auto where = [&](bool stops) { return text + (stops ? 70 : 100); };
    const auto among = [&](std::string_view bytes) { return bytes.find(byte) != bytes.npos; };
    EXPECT_EQ(scanner_.find_text_stop(text), where(among("<\"&\r\0"sv))) << value;
    EXPECT_EQ(scanner_.find_name_stop(text),
              where((value < 'a' || value > 127) && !among("0123456789:-._")))
        << value;
    EXPECT_EQ(scanner_.find(text, {'>', '\xA0'}), where(among(">\xA0"))) << value;
  }
}

TEST_P(ScannerTest, FindsADelimiterAtEveryOffsetFromEveryStart) {
  constexpr std::size_t size = 3 * block_size;
  for (std::size_t at = 0; at < size; ++at) {
    for (std::size_t from = 0; from <= size; from += from < block_size ? 1 : 32) {
      const char* const text = plant(size, at, '\r');
      const char* const expected = text + (from <= at ? at : size);
      ASSERT_EQ(scanner_.find_text_stop(text + from), expected) << at << ' ' << from;
      ASSERT_EQ(scanner_.find_name_stop(text + from), expected) << at << ' ' << from;
      ASSERT_EQ(scanner_.find(text + from, {'\r'}), expected) << at << ' ' << from;
    }
  }
}

TEST_P(ScannerTest, SearchesRunOnAcrossWindowsAndBack) {
  constexpr std::size_t window = Bitmaps::max_blocks * block_size;
  for (std::size_t at = window - block_size; at < window + block_size; ++at) {
    const char* const text = plant(3 * window, at, '<');
    ASSERT_EQ(scanner_.find_text_stop(text), text + at);
    ASSERT_EQ(scanner_.find_text_stop(text + at + 1), text + 3 * window);
    ASSERT_EQ(scanner_.find_text_stop(text + 1), text + at);
  }
}

TEST_P(ScannerTest, CopyingStopsAtTheDelimiterOrTheEnd) {
  for (std::size_t at = 0; at < 2 * block_size; ++at) {
    const char* const text = plant(2 * block_size, at, '&');
    std::string out(3 * block_size, '-');
    EXPECT_EQ(GetParam().copy_until(text, text + 100, {'&'}, out.data()),
              text + std::min<std::size_t>(at, 100));
    EXPECT_TRUE(out.starts_with(std::string(std::min<std::size_t>(at, 100), 'x')));
  }
}

TEST_P(ScannerTest, CopyingNoticesAByteBeyondAsciiAtEveryOffset) {
  std::string out(3 * block_size, '-');
  for (std::size_t at = 0; at < 3 * block_size; ++at) {
    const char* const text = plant(3 * block_size, at, '\x80');
    EXPECT_EQ(GetParam().copy_checking_ascii(text, 2, out.data()), at >= 2 * block_size);
    EXPECT_EQ(out, text_.substr(0, 2 * block_size) + std::string(block_size, '-'));
  }
}

INSTANTIATE_TEST_SUITE_P(InstructionSets, ScannerTest,
                         testing::ValuesIn(supported_kernels().begin(), supported_kernels().end()),
                         [](const auto& run) { return std::string(run.param.instruction_set); });

}  // namespace
}  // namespace hornbeam::scan
