#include <gtest/gtest.h>

#include "hornbeam/hornbeam.hpp"

namespace hornbeam {
namespace {

TEST(PresentationalHints, OfRarerAttributes) {
  constexpr struct {
    std::string_view html, property, value;
  } cases[] = {
      {"<font id=x color=#f0a>", "color", "rgb(255, 0, 170)"},
      {"<embed id=x hidden>", "height", "0px"},
      {"<p id=x hidden=until-found>", "content-visibility", "hidden"},
      {"<p id=x align=JUSTIFY>", "text-align", "justify"},
      {"<ul id=x type=SQUARE>", "list-style-type", "square"},
      {"<ol id=x type=square>", "list-style-type", "decimal"},
      {"<hr id=x color=red noshade>", "background-color", "rgb(255, 0, 0)"},
      {"<hr id=x noshade>", "background-color", "rgb(128, 128, 128)"},
      {"<hr id=x align=left>", "margin-left", "0px"},
      {"<table><caption id=x align=bottom>", "caption-side", "bottom"},
  };
  for (const auto& c : cases) {
    const Document page = parse(c.html);
    EXPECT_EQ(compute_styles(page)[page.get_element_by_id("x")].get(c.property), c.value) << c.html;
  }
}

}  // namespace
}  // namespace hornbeam
