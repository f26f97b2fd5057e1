#include <hornbeam/hornbeam.h>
#include <stdio.h>

int main(int argc, char** argv) {
  hornbeam_document* page = NULL;
  hornbeam_selector* selector = NULL;
  hornbeam_nodes links = {0};
  const bool failed = hornbeam_parse_file(argv[argc - 1], NULL, &page) ||
                      hornbeam_selector_compile("a[href]", &selector) ||
                      hornbeam_query_selector_all(hornbeam_document_root(page), selector, &links);
  if (failed) {
    fprintf(stderr, "%s\n", hornbeam_error_message());
  } else {
    printf("%zu\n", links.size);
  }
  hornbeam_nodes_free(links);
  hornbeam_selector_free(selector);
  hornbeam_document_free(page);
  return failed;
}
