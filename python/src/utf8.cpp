#include "utf8.hpp"

#include <algorithm>
#include <array>

#include "base/utf8.hpp"

namespace hornbeam::python {
namespace {

template <class Character>
std::string encode_characters(const Character* characters, std::size_t count) {
  // Loops of a fixed length, which the compiler turns into vector instructions.
  constexpr std::size_t block = 64;
  std::string text;
  text.reserve(count + count / 4);
  for (std::size_t start = 0; start < count; start += block) {
    const Character* next = characters + start;
    if (count - start >= block) {
      std::array<char, block> narrowed;
      Character all_bits = 0;
      for (std::size_t i = 0; i < block; ++i) all_bits |= next[i];
      for (std::size_t i = 0; i < block; ++i) narrowed[i] = static_cast<char>(next[i]);
      if (all_bits < 0x80) {
        text.append(narrowed.data(), block);
        continue;
      }
    }
    std::array<char, utf8::max_length * block> encoded;
    char* end = encoded.data();
    for (std::size_t i = 0; i < std::min(block, count - start); ++i) {
      end = utf8::write(end, utf8::is_surrogate(next[i]) ? utf8::replacement_code_point : next[i]);
    }
    text.append(encoded.data(), end);
  }
  return text;
}

}  // namespace

std::string to_utf8(PyObject* text) {
  const std::size_t count = PyUnicode_GET_LENGTH(text);
  switch (PyUnicode_KIND(text)) {
    case PyUnicode_1BYTE_KIND: return encode_characters(PyUnicode_1BYTE_DATA(text), count);
    case PyUnicode_2BYTE_KIND: return encode_characters(PyUnicode_2BYTE_DATA(text), count);
    default: return encode_characters(PyUnicode_4BYTE_DATA(text), count);
  }
}

PyObject* new_utf8_bytes(PyObject* text) noexcept {
  try {
    const std::string bytes = to_utf8(text);
    return PyBytes_FromStringAndSize(bytes.data(), std::ssize(bytes));
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

}  // namespace hornbeam::python
