#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <iterator>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file_lock.hpp"
#include "os/fixtures.hpp"
#include "os/folders.hpp"
#include "support/posix/scarce_memory.hpp"

namespace stonelens::test {
namespace {

namespace fs = std::filesystem;

/// The reading end of a pipe that holds the bytes.
int pipe_with(std::string_view bytes) {
  std::array<int, 2> ends = {};
  EXPECT_EQ(::pipe(ends.data()), 0);
  EXPECT_EQ(::write(ends[1], bytes.data(), bytes.size()), std::ssize(bytes));
  ::close(ends[1]);
  return ends[0];
}

TEST_F(Files, OnlyTheFoldersThatAreMadeArePrivate) {
  fs::permissions(folder.path(), fs::perms::others_exec, fs::perm_options::add);
  const fs::perms before = fs::status(folder.path()).permissions();
  os::make_private_folders(folder / "state" / "recovery");
  EXPECT_EQ(fs::status(folder / "state").permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(folder / "state" / "recovery").permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(folder.path()).permissions(), before);
}

TEST_F(Files, ReadingSaysWhyNot) {
  ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
  EXPECT_EQ(read(folder / "absent"), "there is no such file");
  EXPECT_EQ(read(folder.path()), "it is a folder, not a file");
  EXPECT_EQ(read(folder / "pipe"), "it is a pipe that nothing writes to");
  EXPECT_EQ(read("/dev/zero"), "it is a device or a socket, not a file");
  EXPECT_EQ(read(file, 2), "it is larger than the limit of 2 bytes");
  EXPECT_EQ(read(file, 3), "old");
  fs::resize_file(file, os::kMaxFileBytes + 1);
  EXPECT_EQ(read(file), "it is larger than the limit of 512 MiB");
}

TEST_F(Files, WithLittleMemoryReadingStillSaysWhyNot) {
  if (!ScarceMemory::is_possible()) GTEST_SKIP() << "a sanitizer holds the memory";
  const ScarceMemory scarce;
  fs::resize_file(file, os::kMaxFileBytes);
  EXPECT_EQ(read(file), "there is too little memory");
  fs::resize_file(file, os::kMaxFileBytes + 1);
  EXPECT_EQ(read(file), "it is larger than the limit of 512 MiB");

  const os::Descriptor usual(::dup(STDIN_FILENO));
  ::dup2(os::Descriptor("/dev/zero", O_RDONLY).number(), STDIN_FILENO);
  EXPECT_EQ(os::read_standard_input().error().message, "it is larger than the limit of 512 MiB");
  ::dup2(usual.number(), STDIN_FILENO);
}

TEST_F(Files, ADraftStaysWhileItsWriterLivesAndGoesAfterAKill) {
  const std::string bytes(1U << 22U, 'x');
  const pid_t writer = ::fork();
  ASSERT_GE(writer, 0);
  if (writer == 0) {
    while (os::write_file_atomically(file, bytes)) {
    }
    std::_Exit(1);
  }
  const auto has_draft = [&] {
    return std::ranges::any_of(fs::directory_iterator(folder.path()), [&](const auto& entry) {
      return entry.path() != file && entry.file_size() > 0;
    });
  };
  while (true) {
    int status = 0;
    ::kill(writer, SIGSTOP);
    ::waitpid(writer, &status, WUNTRACED);
    ASSERT_TRUE(WIFSTOPPED(status));
    if (has_draft()) break;
    ::kill(writer, SIGCONT);
    ::usleep(500);
  }
  os::remove_abandoned_drafts(folder.path());
  EXPECT_TRUE(has_draft());
  ::kill(writer, SIGKILL);
  ::waitpid(writer, nullptr, 0);
  EXPECT_EQ(write(folder / "another", ""), "written");
  EXPECT_EQ(count_entries(), 2);
}

TEST_F(Files, ADraftThatMayHaveNoLockGoesOnlyWhenOldAndOtherFilesNever) {
  const std::array drafts = {folder / ".stonelens-0123abcd.tmp",
                             folder / ".stonelens-0123abcd.part"};
  const std::array others = {folder / ".stonelens-my-notes.tmp", folder / ".stonelens-0123abcd.sgf",
                             folder / "stonelens-0123abcd.part", folder / ".stonelens-01.part"};
  ASSERT_EQ(write(drafts[0], "of the first release"), "written");
  ASSERT_EQ(write(drafts[1], ""), "written");
  for (const fs::path& path : others) ASSERT_EQ(write(path, "mine"), "written");
  fs::create_symlink(file, folder / ".stonelens-ffffffff.part");
  EXPECT_EQ(count_entries(), 8);

  for (const auto& entry : fs::directory_iterator(folder.path()))
    fs::last_write_time(entry, entry.last_write_time() - std::chrono::hours(2));
  os::remove_abandoned_drafts(folder.path());
  os::remove_abandoned_drafts(folder / "absent");
  for (const fs::path& path : drafts) EXPECT_FALSE(fs::exists(path)) << path;
  EXPECT_EQ(count_entries(), 6);
}

TEST_F(Files, WritingSaysWhyNot) {
  fs::create_symlink("loop", folder / "loop");
  ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
  EXPECT_EQ(write(folder / "absent/a", ""), "its folder does not exist");
  EXPECT_EQ(write(folder.path(), ""), "it is a folder, not a file");
  EXPECT_EQ(write(folder / "pipe", ""), "it is a device or a pipe, not a file");
  EXPECT_EQ(write(folder / "loop", ""), "its symbolic links form a loop");
  EXPECT_EQ(write(file / "a", ""), "a part of the path is not a folder");
  EXPECT_EQ(write(folder / std::string(300, 'n'), ""), "the name is too long");
  EXPECT_EQ(write("", ""), "the path has no file name");
  EXPECT_EQ(count_entries(), 3);
}

TEST_F(Files, KeepTheirPermissions) {
  const auto chosen = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(file, chosen);
  EXPECT_EQ(write(file, "new"), "written");
  EXPECT_EQ(fs::status(file).permissions(), chosen);
}

TEST_F(Files, LinksAreFollowedEvenToANewFile) {
  fs::create_symlink(file.filename(), folder / "link");
  fs::create_symlink("later", folder / "dangling");
  EXPECT_EQ(write(folder / "link", "new"), "written");
  EXPECT_EQ(write(folder / "dangling", "made"), "written");
  EXPECT_EQ(read(file), "new");
  EXPECT_EQ(read(folder / "later"), "made");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
}

TEST_F(Files, ASizeLimitIsAnErrorAndCostsNothing) {
  rlimit usual = {};
  ASSERT_EQ(::getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit tight = {.rlim_cur = 10, .rlim_max = usual.rlim_max};
  ASSERT_EQ(::setrlimit(RLIMIT_FSIZE, &tight), 0);
  const std::string outcome = write(file, "eleven byte");
  ::setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_EQ(outcome, "the file would be larger than the system's file size limit");
  EXPECT_EQ(read(file), "old");
  EXPECT_EQ(count_entries(), 1);
}

TEST_F(Files, AKillReleasesALock) {
  const auto die_holding_lock = [&] {
    if (const auto lock = os::FileLock::try_acquire(file)) std::raise(SIGKILL);
  };
  EXPECT_EXIT(die_holding_lock(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_TRUE(os::FileLock::try_acquire(file));
}

TEST(Pipes, AreReadByNameAndAsStandardInput) {
  const int named = pipe_with("h8");
  EXPECT_EQ(read("/dev/fd/" + std::to_string(named)), "h8");
  const int usual = ::dup(STDIN_FILENO);
  const int piped = pipe_with("i9");
  ::dup2(piped, STDIN_FILENO);
  EXPECT_EQ(os::read_standard_input().value(), "i9");
  ::dup2(usual, STDIN_FILENO);
  for (const int descriptor : {named, usual, piped}) ::close(descriptor);
}

TEST(Folders, FollowTheXdgVariablesWhereTheyAreAbsolute) {
  ::setenv("HOME", "/home/ann", 1);
  ::setenv("XDG_CONFIG_HOME", "/settings", 1);
  ::setenv("XDG_STATE_HOME", "relative", 1);
  ::unsetenv("XDG_DATA_HOME");
  EXPECT_EQ(os::config_dir(), "/settings/stonelens");
  EXPECT_EQ(os::state_dir(), "/home/ann/.local/state/stonelens");
  EXPECT_EQ(os::font_dirs().front(), "/home/ann/.local/share/fonts");
  ::unsetenv("HOME");
  EXPECT_TRUE(os::home_dir().is_absolute());
}

}  // namespace
}  // namespace stonelens::test
