// Text that is not the same as its source: references, carriage returns and NUL.
#include <algorithm>
#include <span>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "tokenizer/tokenizer.hpp"

namespace hornbeam::tokenizer {
namespace {

/// The last reference that a text held, if it was short and complete. Texts that are dense in
/// references, such as JSON in an attribute, mostly repeat one.
class LastReference {
 public:
  void remember(std::string_view spelling, std::string_view meaning) noexcept {
    if (spelling.size() > dom::short_name_size || spelling.back() != ';') return;
    size_ = spelling.size();
    spelling_ = dom::load_name_word(spelling.data(), size_);
    meaning_ = meaning;
  }
  [[nodiscard]] bool stands_at(const char* at) const noexcept {
    return dom::load_name_word(at, size_) == spelling_;
  }
  /// Writes its meaning again, and returns the end of its spelling.
  const char* repeat(const char* at, char*& out) const noexcept {
    for (const char byte : meaning_) *out++ = byte;
    return at + size_;
  }

 private:
  std::size_t size_ = 0;
  std::uint64_t spelling_ = 1;  // Matches nothing.
  std::string_view meaning_;
};

}  // namespace

Tokenizer::Read<dom::Span> Tokenizer::read_decoded_text(const char* at, const char* first_stop) {
  static constexpr scan::ByteSet text_ends = {'<', '\0'};
  const char* const end =
      finish_text(at, scanner_.find(first_stop, text_ends), References::in_text);
  return {end, token_.payload};
}

// Makes a text token, short of a last reference or CR whose meaning the next bytes could change.
const char* Tokenizer::finish_text(const char* begin, const char* end, References references) {
  if (must_wait_at(end) && end != begin) {
    const char* last = end - 1;
    if (references != References::none) {
      while (last != begin && (ascii::is_alphanumeric(*last) || *last == '#')) --last;
    }
    if (references != References::none && *last == '&') end = last;
    if (end == end_ && end[-1] == '\r') --end;
  }
  if (end == begin) return unfinished;
  token_.kind = Token::Kind::text;
  token_.payload = decode(begin, end, references);
  return end;
}

// Points into the source if nothing in it changes, and into the document's pool otherwise.
[[gnu::flatten]] dom::Span Tokenizer::decode(const char* begin, const char* end,
                                             References references) {
  static constexpr scan::ByteSet return_or_null = {'\r', '\0'};
  static constexpr scan::ByteSet return_null_or_ampersand = {'\r', '\0', '&'};
  const scan::ByteSet& stops =
      references == References::none ? return_or_null : return_null_or_ampersand;
  const char* stop = scanner_.kernels().find(begin, end, stops);
  if (stop == end) return span(begin, end);

  const auto scratch_room = [this](std::size_t capacity) {
    decoded_.reserve(capacity + dom::string_padding);
    return std::span(decoded_.data(), capacity);
  };
  // A reference grows by a fifth at most.
  const auto size = static_cast<std::size_t>(end - begin);
  std::span<char> room = storage_.strings.spare();
  if (room.size() < size + size / 5) room = scratch_room(size + size / 5);
  char* out = room.data();
  bool changed = false;
  const char* at = begin;
  LastReference last;
  // No stop lies within a reference, so the search for the next need not wait for this one.
  for (; stop < end; stop = scanner_.find_text_stop(stop + 1)) {
    if (*stop == '<' || *stop == '"' || (*stop == '&' && references == References::none)) continue;
    out = copy_padded<32>(at, stop, out);
    if (last.stands_at(stop)) {
      at = last.repeat(stop, out);
      continue;
    }
    if (*stop == '\0' && room.size() < utf8::replacement_character.size() * size) [[unlikely]] {
      const std::string written(room.data(), out);
      room = scratch_room(utf8::replacement_character.size() * size);
      out = std::ranges::copy(written, room.data()).out;
      last = {};  // Its meaning may have moved.
    }
    char* const meaning = out;
    at = decode_one(stop, references, out);
    if (!reports_errors_) last.remember({stop, at}, {meaning, out});
    changed |= *stop != '&' || at != stop + 1;
  }
  out = copy_padded<32>(at, end, out);
  return changed ? storage_.strings.add({room.data(), out}) : span(begin, end);
}

// A reference, a line end, NUL or else one byte.
const char* Tokenizer::decode_one(const char* at, References references, char*& out) {
  if (*at == '&') return consume_character_reference(at, references, out);
  if (*at == '\0') {
    report(error::unexpected_null_character, at);
    out = utf8::write(out, utf8::replacement_code_point);
  } else {
    *out++ = *at == '\r' ? '\n' : *at;
  }
  return at + (at[0] == '\r' && at[1] == '\n' ? 2 : 1);
}

std::uint32_t Tokenizer::skip_decoded_bytes(std::uint32_t begin, std::size_t length) {
  const bool reported = std::exchange(reports_errors_, false);
  const char* at = source_ + begin;
  for (std::size_t skipped = 0; skipped < length && at < end_;) {
    char bytes[2 * utf8::max_length] = {};
    char* out = bytes;
    at = decode_one(at, References::in_text, out);
    skipped += out - bytes;
  }
  reports_errors_ = reported;
  return offset(at);
}

}  // namespace hornbeam::tokenizer
