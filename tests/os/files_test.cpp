#include <utility>

#include "os/file_lock.hpp"
#include "os/fixtures.hpp"
#include "os/folders.hpp"
#include "os/paths.hpp"

namespace stonelens::test {
namespace {

namespace fs = std::filesystem;

TEST_F(Files, HoldAnyBytesAndLeaveNothingBeside) {
  const std::string bytes = std::string(200'000, '\0') + "\r\n\xFF";
  EXPECT_EQ(write(file, bytes), "written");
  EXPECT_EQ(read(file), bytes);
  EXPECT_EQ(write(file, ""), "written");
  EXPECT_EQ(read(file), "");
  EXPECT_EQ(count_entries(), 1);
}

TEST_F(Files, AReadOnlyFileStaysAsItIs) {
  fs::permissions(file, fs::perms::owner_read);
  EXPECT_EQ(write(file, "new"), "the file is read-only");
  EXPECT_EQ(read(file), "old");
}

TEST_F(Files, AStampChangesOnlyWithTheFile) {
  const auto before = os::file_stamp(file);
  EXPECT_EQ(read(file), "old");
  EXPECT_EQ(os::file_stamp(file), before);
  EXPECT_EQ(write(file, "new"), "written");
  EXPECT_NE(os::file_stamp(file), before);
  EXPECT_EQ(os::file_stamp(folder / "absent"), std::nullopt);
}

TEST_F(Files, ALockHoldsThroughAMoveAndUntilItsEnd) {
  auto first = os::FileLock::try_acquire(file);
  ASSERT_TRUE(first);
  auto second = std::exchange(first, std::nullopt);
  EXPECT_FALSE(os::FileLock::try_acquire(file));
  second.reset();
  EXPECT_TRUE(os::FileLock::try_acquire(file));
  EXPECT_FALSE(os::FileLock::try_acquire(folder / "absent/lock"));
}

TEST(Folders, TheExamplesAreFoundFromTheProgramsPlace) {
  EXPECT_TRUE(std::filesystem::exists(os::examples_dir() / "renju-three-levels.sgf"));
}

TEST_F(Files, APathIsMadeWholeThoughItsFileIsAbsent) {
  EXPECT_EQ(os::full_path("a/../b"), fs::current_path() / "b");
  EXPECT_EQ(os::resolved(folder / "a/../b"), os::resolved(folder.path()) / "b");
}

}  // namespace
}  // namespace stonelens::test
