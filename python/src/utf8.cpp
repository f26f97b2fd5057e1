#include "utf8.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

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

/// The first and the last bytes of `text`, which is at least a word long.
template <class Word>
std::pair<std::uint64_t, std::uint64_t> ends_of(std::string_view text) noexcept {
  Word first;
  Word last;
  std::memcpy(&first, text.data(), sizeof first);
  std::memcpy(&last, text.data() + text.size() - sizeof last, sizeof last);
  return {first, last};
}

/// Of the size and the two ends, which is enough to tell most short strings apart.
std::uint64_t quick_hash(std::string_view text) noexcept {
  if (text.empty()) return 0;
  const auto [first, last] = text.size() >= 8   ? ends_of<std::uint64_t>(text)
                             : text.size() >= 4 ? ends_of<std::uint32_t>(text)
                                                : ends_of<std::uint8_t>(text);
  constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;
  return ((first + (text.size() << 8)) * golden_ratio ^ last) * golden_ratio;
}

}  // namespace

PyObject* new_str(std::string_view text) noexcept {
  return PyUnicode_DecodeUTF8(text.empty() ? "" : text.data(), std::ssize(text), "replace");
}

PyObject* shared_str(std::string_view text) noexcept {
  constexpr std::size_t longest = 128;
  constexpr int index_bits = 10;
  static std::array<PyObject*, 1 << index_bits> recent;  // All in ASCII, and guarded by the GIL.
  if (text.size() > longest) return new_str(text);
  PyObject*& known = recent[quick_hash(text) >> (64 - index_bits)];
  if (known != nullptr && view_of_ascii(known) == text) return Py_NewRef(known);
  PyObject* made = new_str(text);
  if (made != nullptr && PyUnicode_IS_ASCII(made)) Py_XSETREF(known, Py_NewRef(made));
  return made;
}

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
