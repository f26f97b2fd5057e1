#include <cstdio>
#include <hornbeam/crawl.hpp>
#include <hornbeam/hornbeam.hpp>

int main(int argc, char** argv) {
  const auto count_links = [](const hornbeam::crawl::Page& page) {
    const hornbeam::Document document = page.parse();
    std::size_t count = 0;
    for (const hornbeam::Node node : document.query_selector_all("a")) {
      if (const auto link = node.as<hornbeam::A>(); link && link->href()) ++count;
    }
    return count;
  };
  hornbeam::crawl::for_each_page({argv + 1, argv + argc}, count_links,
                                 [](std::size_t count) { std::printf("%zu\n", count); });
}
