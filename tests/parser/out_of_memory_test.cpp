#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "hornbeam/parse.hpp"
#include "support/tree_checks.hpp"

// ThreadSanitizer's own `operator new` cannot be replaced.
#ifdef __has_feature
#if __has_feature(thread_sanitizer)
#define HORNBEAM_KEEPS_OPERATOR_NEW
#endif
#endif
#ifndef HORNBEAM_KEEPS_OPERATOR_NEW

namespace {

// The allocation that will fail, counting from 1; 0 for none.
thread_local std::size_t failing_allocation = 0;

}  // namespace

void* operator new(std::size_t size) {
  if (failing_allocation != 0 && --failing_allocation == 0) throw std::bad_alloc();
  return hornbeam::detail::reallocate(nullptr, size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace hornbeam {
namespace {

// The sanitizers' run of this test finds any leak.
TEST(Limits, RunningOutOfMemoryThrows) {
  std::string html = "<meta charset=koi8-r><x-y a-long-attribute='&lt;'>\xC1";
  for (int count = 0; count < 40; ++count) html += "<b>";
  html += "<p></b><table>a<td><select><selectedcontent></selectedcontent><option>a</table><body b>";
  std::ignore = parse_bytes(html);  // Builds the encoding's table, which lasts.
  std::size_t failures = 0;
  for (bool done = false; !done;) {
    failing_allocation = failures + 1;
    try {
      std::ignore = test::parse_in_chunks(html, 50, {.diagnostics = true}).to_html();
      done = true;
    } catch (const std::bad_alloc&) {
      ++failures;
    }
  }
  failing_allocation = 0;
  EXPECT_GT(failures, 20U);
}

}  // namespace
}  // namespace hornbeam
#endif
