#include "utf8.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/utf8.hpp"
#include "base/words.hpp"

namespace hornbeam::python {
namespace {

constexpr std::size_t longest_short = 128;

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

/// Of the size and a few bytes, which tells most short strings apart and takes no branch.
std::uint64_t quick_hash(std::string_view text) noexcept {
  const std::size_t last = text.size() - 1;
  const auto byte = [&](std::size_t index) { return load_word<std::uint8_t>(&text[index]); };
  const std::uint64_t samples = last | byte(0) << 8 | byte(last / 4) << 16 | byte(last / 2) << 24 |
                                byte(last - last / 4) << 32 | byte(last) << 40;
  return samples * 0x9E37'79B9'7F4A'7C15;
}

/// As `a == b`, which calls `memcmp`.
bool is_same_short_text(std::string_view a, std::string_view b) noexcept {
  constexpr std::size_t word = sizeof(std::uint64_t);
  if (a.size() != b.size()) return false;
  if (a.size() <= word) return load_up_to_word(a) == load_up_to_word(b);
  const auto differences = [&](std::size_t at) {
    at = std::min(at, a.size() - word);
    return load_word<std::uint64_t>(&a[at]) ^ load_word<std::uint64_t>(&b[at]);
  };
  std::uint64_t seen = 0;
  for (std::size_t at = 0; at < a.size(); at += 4 * word) {
    seen |= differences(at) | differences(at + word) | differences(at + 2 * word) |
            differences(at + 3 * word);
  }
  return seen == 0;
}

}  // namespace

PyObject* new_str(std::string_view text) noexcept {
  if (text.size() > longest_short || !is_all_ascii(text)) {
    return PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
  }
  // Python's decoder takes longer to start than to do this.
  PyObject* made = PyUnicode_New(std::ssize(text), 0x7F);
  if (made != nullptr) text.copy(static_cast<char*>(PyUnicode_DATA(made)), text.size());
  return made;
}

PyObject* shared_str(std::string_view text) noexcept {
  constexpr int index_bits = 8;
  static std::array<PyObject*, 1 << index_bits> recent;  // All in ASCII, and guarded by the GIL.
  if (text.empty() || text.size() > longest_short) return new_str(text);
  PyObject*& known = recent[quick_hash(text) >> (64 - index_bits)];
  if (known != nullptr && is_same_short_text(view_of_ascii(known), text)) return Py_NewRef(known);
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
