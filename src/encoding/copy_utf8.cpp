#include "encoding/copy_utf8.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "encoding/validate.hpp"
#include "scan/kernels.hpp"

namespace hornbeam::encoding {

// Most stretches of most pages are ASCII. Only the others go to the validator, while still cached.
bool copy_if_valid_utf8(std::string_view bytes, char* out) noexcept {
  constexpr std::size_t stretch_size = 512;
  const scan::Kernels& kernels = scan::best_kernels();
  if (bytes.size() < scan::block_size) {
    bytes.copy(out, bytes.size());
    return is_valid_utf8(bytes);
  }
  for (std::size_t at = 0; at < bytes.size();) {
    const std::size_t blocks = std::min(bytes.size() - at, stretch_size) / scan::block_size;
    bool is_ascii = kernels.copy_checking_ascii(bytes.data() + at, blocks, out + at);
    std::size_t end = at + blocks * scan::block_size;
    if (bytes.size() - end < scan::block_size) {
      const std::size_t last_block = bytes.size() - scan::block_size;
      is_ascii &= kernels.copy_checking_ascii(bytes.data() + last_block, 1, out + last_block);
      end = bytes.size();
    }
    // The rest of a character that the stretch has cut.
    for (; !is_ascii && end < bytes.size() && utf8::is_continuation(bytes[end]); ++end) {
      out[end] = bytes[end];
    }
    if (!is_ascii && !is_valid_utf8(bytes.substr(at, end - at))) return false;
    at = end;
  }
  return true;
}

}  // namespace hornbeam::encoding
