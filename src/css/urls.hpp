// Finding the URLs in CSS text, and writing others in their place.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "css/arena.hpp"

namespace hornbeam::css {

struct FoundUrl {
  std::string_view written;  ///< What to replace: part of the text, with any quotes of CSS.
  std::string_view url;      ///< Decoded.
  char quote = '\0';
};

/// Appends the URLs of `text`, which is followed by padding. `arena` receives the decoded ones.
void find_urls(std::string_view text, Arena& arena, std::vector<FoundUrl>& found);

/// Whether `url` has no white space, quote, bracket or other byte that could end it.
bool is_plain_url(std::string_view url) noexcept;

/// Appends what stands for `url` in the place of one that was in `quote`s, or bare if that is 0.
void write_url(std::string& out, std::string_view url, char quote);

}  // namespace hornbeam::css
