#include "base/inline_vector.hpp"

#include <cstring>

namespace hornbeam {

void fill_with_zeros(void* bytes, std::size_t size) noexcept { std::memset(bytes, 0, size); }

}  // namespace hornbeam
