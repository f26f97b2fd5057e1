// Reads any bytes as a WARC archive, and checks that it ends and that no page passes the limit.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "encoding/validate.hpp"
#include "hornbeam/crawl.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hornbeam;
  constexpr Limits limits{.max_bytes = 1 << 16};
  std::string_view rest(reinterpret_cast<const char*>(data), size);
  const auto read = [&](char* buffer, std::size_t capacity) {
    const std::size_t count = rest.copy(buffer, std::min(capacity, 1 + size % 509));
    rest.remove_prefix(count);
    return count;
  };
  crawl::WarcReader reader(read, "fuzz.warc", limits);
  while (true) {
    try {
      const auto page = reader.next();
      if (!page) return 0;
      if (page->body.size() > limits.max_bytes || !encoding::is_valid_utf8(page->url)) std::abort();
    } catch (const crawl::Fault& fault) {
      if (!fault.offset()) std::abort();
    }
  }
}
