#include <algorithm>
#include <thread>

#include <gmock/gmock.h>

#include "os/file_lock.hpp"
#include "os/fixtures.hpp"
#include "os/folders.hpp"
#include "os/paths.hpp"
#include "os/windows/win32.hpp"

namespace stonelens::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Words = std::vector<std::string>;

os::Process child(const Words& words) {
  return os::Process::start(STONELENS_CHILD, words).value();
}

bool eventually(const auto& is_true) {
  for (int tries = 0; tries < 2'000 && !is_true(); ++tries) std::this_thread::sleep_for(10ms);
  return is_true();
}

bool is_free(const fs::path& lock) {
  return os::FileLock::try_acquire(lock).has_value();
}

/// As a virus scanner holds a file.
os::Handle held(const fs::path& path, DWORD shares = FILE_SHARE_READ) {
  return os::owned(
      ::CreateFileW(path.c_str(), GENERIC_READ, shares, nullptr, OPEN_EXISTING, 0, nullptr));
}

TEST_F(Files, ReadingSaysWhyNot) {
  EXPECT_EQ(read(folder / "absent"), "there is no such file");
  EXPECT_EQ(read(folder.path()), "it is a folder, not a file");
  EXPECT_EQ(read("NUL"), "it is a device or a pipe, not a file");
  EXPECT_EQ(read(file, 2), "it is larger than the limit of 2 bytes");
  EXPECT_EQ(read(file, 3), "old");
}

TEST_F(Files, WritingSaysWhyNot) {
  EXPECT_EQ(write(folder / "absent/a", ""), "its folder does not exist");
  EXPECT_EQ(write(folder.path(), ""), "it is a folder, not a file");
  EXPECT_EQ(write("NUL", ""), "it is a device or a pipe, not a file");
  EXPECT_EQ(write(folder / "game: 1.sgf", ""), "Windows does not allow that name");
  EXPECT_EQ(write("", ""), "the path has no file name");
  EXPECT_EQ(count_entries(), 1);
}

TEST_F(Files, AreReadAndWrittenOnceAScannerLetsGo) {
  const auto hold_briefly = [&] {
    return std::jthread([scanner = held(file, 0)]() mutable {
      std::this_thread::sleep_for(30ms);
      scanner.reset();
    });
  };
  const std::jthread first = hold_briefly();
  EXPECT_EQ(write(file, "new"), "written");
  const std::jthread second = hold_briefly();
  EXPECT_EQ(read(file), "new");
}

TEST_F(Files, OneThatStaysInUseStaysAsItIs) {
  const os::Handle user = held(file);
  EXPECT_EQ(write(file, "new"), "another program is using the file");
  EXPECT_EQ(read(file), "old");
  EXPECT_EQ(count_entries(), 1);
}

TEST_F(Files, ALiveWritersDraftsStay) {
  const os::Process writer = child({"write", file.string()});
  const auto first = os::file_stamp(file);
  for (int saves = 0; saves < 3 && !writer.exit(); ++saves) {
    for (const auto last = os::file_stamp(file); os::file_stamp(file) == last && !writer.exit();)
      os::remove_abandoned_drafts(folder.path());
  }
  EXPECT_EQ(writer.ending(), std::nullopt);
  EXPECT_NE(os::file_stamp(file), first);
}

TEST_F(Files, AnAbandonedDraftGoesAndOtherFilesNever) {
  const fs::path odd = folder.path() / L"half \xD800 a pair";
  const fs::path draft = folder / ".stonelens-0123abcd.part";
  for (const fs::path& path :
       {odd, folder / ".stonelens-my-notes.part", folder / ".stonelens-0123abcd.sgf", draft})
    os::open_shared(path, GENERIC_WRITE, CREATE_NEW);
  const auto before = count_entries();
  ASSERT_TRUE(fs::exists(draft));
  EXPECT_EQ(write(file, "new"), "written");
  EXPECT_FALSE(fs::exists(draft));
  EXPECT_EQ(count_entries(), before - 1);
  EXPECT_TRUE(os::is_hidden(odd));
  EXPECT_FALSE(os::is_hidden(file));
}

TEST_F(Files, AKillReleasesALock) {
  std::optional holder = child({"lock", file.string()});
  ASSERT_EQ(output_of(*holder, 2), "up");
  EXPECT_FALSE(is_free(file));
  EXPECT_EQ(read(file), "old");
  const std::jthread killer([&] { holder.reset(); });
  EXPECT_TRUE(os::FileLock::acquire(file));
}

TEST(Folders, AreThoseOfTheUser) {
  EXPECT_EQ(os::config_dir(), os::home_dir() / "AppData/Roaming/Stonelens");
  EXPECT_EQ(os::state_dir(), os::home_dir() / "AppData/Local/Stonelens");
  EXPECT_THAT(os::drives(), testing::Contains(os::home_dir().root_path()));
}

TEST(Paths, AreUtf8BothWaysAndSurviveBadBytes) {
  EXPECT_EQ(fs::path("é連🙂").native(), L"é連🙂");
  EXPECT_EQ(fs::path(L"é連🙂").string(), "é連🙂");
  EXPECT_EQ(fs::path("a\xFF").string(), "a\uFFFD");
}

TEST(Paths, OnAShareKeepTheirServer) {
  EXPECT_EQ(os::full_path(R"(\\server\share\a\..\b)").string(), R"(\\server\share\b)");
}

/// A program whose own child holds a lock for as long as it lives.
using Family = Files;

TEST_F(Family, OutlivesTheThreadThatStartedItAndEndsWithTheObject) {
  std::optional<os::Process> parent;
  std::thread([&] {
    parent = child({"parent", file.string()});
    parent->receive(0ms);
  }).join();
  output_of(*parent, 2);
  EXPECT_TRUE(eventually([&] { return !is_free(file); }));
  parent.reset();
  EXPECT_TRUE(eventually([&] { return is_free(file); }));
}

TEST_F(Family, EndsWhenWeAreKilledOutright) {
  os::Process manager = child({"manager", file.string()});
  const DWORD id = std::stoul(output_of(manager, 1));
  EXPECT_FALSE(is_free(file));
  ::TerminateProcess(os::Handle(::OpenProcess(PROCESS_TERMINATE, FALSE, id)).get(), 1);
  EXPECT_TRUE(eventually([&] { return is_free(file); }));
}

TEST_F(Family, TellsOfItsEndThoughAChildHoldsItsOutputAndSurvivesWritingToIt) {
  os::Process parent = child({"parent", file.string(), "3"});
  output_of(parent);
  EXPECT_EQ(parent.ending(), "exited with code 3");
  parent.send("anybody there?\n");
  EXPECT_TRUE(eventually([&] { return !parent.receive(0ms); }));
}

TEST(Process, PassesArgumentsAsTheyAreAndRunsInTheProgramsFolder) {
  const TempFolder folder;
  const fs::path program = folder / "五子 棋/a b&c.exe";
  fs::create_directory(program.parent_path());
  fs::copy_file(STONELENS_CHILD, program);
  const Words words = {"echo", "%PATH%", "", R"(a "b" \"c\\")", R"(d e\)", R"(f\g)", "連珠🙂"};
  os::Process process = os::Process::start(program, words).value();
  EXPECT_EQ(output_of(process), R"(%PATH%||a "b" \"c\\"|d e\|f\g|連珠🙂|五子 棋)");
}

TEST_F(Files, AreNotRunUnlessTheyArePrograms) {
  const auto cause = [&](const fs::path& path) { return os::Process::start(path).error().message; };
  EXPECT_EQ(cause(folder / "absent"), "there is no such file");
  EXPECT_EQ(cause(folder.path()), "it is a folder, not a file");
  for (const char* name : {"text.exe", "script.bat"}) {
    ASSERT_EQ(write(folder / name, "echo no shell may run this\r\n"), "written");
    EXPECT_EQ(cause(folder / name), "it is not a program for this system");
  }
}

TEST(Process, MovesMoreThanThePipesHoldOnAllThreeStreams) {
  os::Process process = child({"copy"});
  const std::string bytes = std::string(300'000, 'x') + "\r\n\x1A\n";
  process.send(bytes);
  EXPECT_TRUE(output_of(process, bytes.size()) == bytes);
  EXPECT_THAT(std::string(process.last_errors()), testing::EndsWith("last\n"));
  EXPECT_LE(process.last_errors().size(), 1'024U);
  EXPECT_EQ(process.receive(1ms), "");
  EXPECT_EQ(process.ending(), std::nullopt);
}

// A logoff needs a display, so it is in the window's journey.
TEST(Interruption, TurnsCtrlCIntoAStop) {
  os::Process process = child({"ctrl-c"});
  EXPECT_EQ(output_of(process), "stopped");
  EXPECT_EQ(process.ending(), "exited with code 0");
}

}  // namespace
}  // namespace stonelens::test
