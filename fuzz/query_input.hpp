#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hornbeam::fuzz {

/// A query on the first line, and then a page; or the query alone, for a page with a bit of all.
struct QueryInput {
  QueryInput(const std::uint8_t* data, std::size_t size)
      : query(reinterpret_cast<const char*>(data), size) {
    const std::size_t line_end = query.find('\n');
    if (line_end == std::string_view::npos) return;
    page = query.substr(line_end + 1);
    query = query.substr(0, line_end);
  }

  std::string_view query;
  std::string_view page =
      "<title>1</title><p id=a class='a b' lang=en>a<b dir=auto>2</b><!--c--><a href=a-b>b</a>"
      "<p><svg xml:lang=en><a xlink:href=a /></svg><template><p></template>"
      "<form><input type=radio name=a checked required><select><option>a</select></form>";
};

}  // namespace hornbeam::fuzz
