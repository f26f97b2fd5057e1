#pragma once

namespace hornbeam::tokenizer {

/// Reads what starts with the ampersand at `at` as the tokenizer does, but reports no error. Writes
/// at most 8 bytes at `out`, advances that, and returns the end of what it read. The text is
/// followed by padding.
const char* decode_character_reference(const char* at, bool in_attribute, char*& out);

}  // namespace hornbeam::tokenizer
