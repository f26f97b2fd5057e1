#include "hornbeam/file.hpp"

#include <gmock/gmock.h>

#include "hornbeam/error.hpp"
#include "support/scratch.hpp"

namespace hornbeam {
namespace {

namespace fs = std::filesystem;
using testing::EndsWith;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(ReadFile, GivesEveryByteUpToTheLimit) {
  const test::ScratchFolder folder;
  const std::string bytes("a\0\r\n\xFF", 5);
  const std::string path = folder.write("a", bytes);
  EXPECT_EQ(read_file(path, 5), bytes);
  EXPECT_EQ(read_file(folder.write("empty", "")), "");
  EXPECT_THAT([&] { return read_file(path, 4); }, ThrowsMessage<LimitError>(HasSubstr("4 bytes")));
  EXPECT_THROW((void)read_file("/dev/zero", 1'000'000), LimitError);
}

TEST(ReadFile, NamesWhatItCannotRead) {
  const test::ScratchFolder folder;
  EXPECT_THAT([&] { return read_file(folder.path("gone.html")); },
              ThrowsMessage<FileError>(EndsWith("gone.html: No such file or directory")));
  EXPECT_THROW((void)read_file(folder.path()), FileError);
}

TEST(AtomicFile, ChangesNothingUntilCommitted) {
  const test::ScratchFolder folder;
  const std::string path = folder.write("page.html", "old");
  AtomicFile(path).write("abandoned");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);

  AtomicFile file(path);
  file.write("ne");
  file.write("w");
  EXPECT_EQ(read_file(path), "old");
  file.commit();
  EXPECT_EQ(read_file(path), "new");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(AtomicFile, KeepsPermissionsAndLinks) {
  const test::ScratchFolder folder;
  const std::string path = folder.write("site/page.html", "old");
  fs::permissions(path, fs::perms::owner_all);
  fs::create_symlink("site/page.html", folder.path("link"));
  write_file(folder.path("link"), "new");
  EXPECT_TRUE(fs::is_symlink(folder.path("link")));
  EXPECT_EQ(read_file(path), "new");
  EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_all);

  fs::create_symlink("later.html", folder.path("dangling"));
  write_file(folder.path("dangling"), "made");
  EXPECT_EQ(read_file(folder.path("later.html")), "made");
}

TEST(AtomicFile, WritesToDevicesAndReportsFailure) {
  const test::ScratchFolder folder;
  write_file("/dev/null", "x");
  EXPECT_TRUE(fs::is_character_file("/dev/null"));
  EXPECT_THROW(write_file("/dev/full", "x"), FileError);
  EXPECT_THROW(write_file(folder.path(), "x"), FileError);
  EXPECT_THROW(write_file(folder.path("no/such/folder.html"), "x"), FileError);
  fs::create_symlink("loop", folder.path("loop"));
  EXPECT_THROW(write_file(folder.path("loop"), "x"), FileError);
}

}  // namespace
}  // namespace hornbeam
