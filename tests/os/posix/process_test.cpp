#include "os/process.hpp"

#include <csignal>
#include <fstream>
#include <thread>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/descriptor.hpp"
#include "os/fixtures.hpp"
#include "os/interruption.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::os {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using test::output_of;
using testing::EndsWith;
using testing::HasSubstr;

Process shell(const std::string& script, const std::string& argument = "") {
  return Process::start("/bin/sh", std::vector<std::string>{"-c", script, "sh", argument}).value();
}

/// A program and its child, which both hold a named pipe open for as long as they live.
class Family : public testing::Test {
 protected:
  Family() {
    ::mkfifo(pipe_.c_str(), 0600);
    reader_ = Descriptor(pipe_, O_RDONLY | O_NONBLOCK);
  }

  Process start() const {
    Process process = shell("exec 3>\"$1\"; trap '' TERM HUP; sleep 60 & echo up; sleep 60", pipe_);
    output_of(process, 3);
    return process;
  }
  bool is_gone_within(std::chrono::milliseconds time) const {
    pollfd wait = {reader_.number(), POLLIN, 0};
    return ::poll(&wait, 1, static_cast<int>(time.count())) == 1;
  }

 private:
  test::TempFolder folder_;
  fs::path pipe_ = folder_ / "alive";
  Descriptor reader_;
};

TEST_F(Family, OutlivesTheThreadThatStartedItAndEndsWithTheObject) {
  std::optional<Process> process;
  std::thread([&] { process = start(); }).join();
  EXPECT_FALSE(is_gone_within(100ms));
  process.reset();
  EXPECT_TRUE(is_gone_within(20s));
  EXPECT_EQ(::waitpid(-1, nullptr, WNOHANG), -1) << "a child is left";
}

TEST_F(Family, EndsWhenWeAreKilledOutright) {
  const auto start_and_die = [&] {
    const Process process = start();
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(start_and_die(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_TRUE(is_gone_within(20s));
}

TEST(Process, PassesArgumentsAsTheyAreAndRunsInTheProgramsFolder) {
  const test::TempFolder folder;
  const fs::path script = folder / "a b;c";
  std::ofstream(script) << "#!/bin/sh\nprintf '%s|' \"$@\"; ls\n";
  fs::permissions(script, fs::perms::owner_all);
  Process process = Process::start(script, std::vector<std::string>{"$HOME", "* 'x", ""}).value();
  EXPECT_EQ(output_of(process), "$HOME|* 'x||a b;c\n");
}

TEST(Process, SaysWhyAProgramCannotStart) {
  const test::TempFolder folder;
  const auto cause = [&](const fs::path& path) { return Process::start(path).error().message; };
  EXPECT_EQ(cause(folder / "absent"), "there is no such file");
  EXPECT_THAT(cause(folder.path()), HasSubstr("folder"));
  const fs::path file = folder / "file";
  std::ofstream(file) << "echo no shell may run this\n";
  EXPECT_EQ(cause(file), "it is not executable");
  fs::permissions(file, fs::perms::owner_all);
  EXPECT_EQ(cause(file), "it is not a program for this system");
  std::ofstream(file) << "#!" << (folder / "absent").string() << "\n";
  EXPECT_THAT(cause(file), HasSubstr("interpreter"));
  EXPECT_EQ(::waitpid(-1, nullptr, WNOHANG), -1) << "a child is left";
}

TEST(Process, MovesMoreThanThePipesHoldOnAllThreeStreams) {
  Process process = shell("head -c 300000 /dev/zero >&2; echo last >&2; cat");
  const std::string bytes(300'000, 'x');
  process.send(bytes);
  EXPECT_TRUE(output_of(process, bytes.size()) == bytes);
  EXPECT_THAT(std::string(process.last_errors()), EndsWith("last\n"));
  EXPECT_LE(process.last_errors().size(), 1'024U);
  EXPECT_EQ(process.ending(), std::nullopt);
}

TEST(Process, TellsOfItsEndThoughAChildHoldsItsOutputAndSurvivesWritingToIt) {
  Process exits = shell("sleep 60 & echo bye; exit 3");
  EXPECT_EQ(output_of(exits), "bye\n");
  EXPECT_EQ(exits.receive(0ms), std::nullopt);
  exits.send("anybody there?\n");
  EXPECT_EQ(exits.ending(), "exited with code 3");
  Process dies = shell("kill -s KILL $$");
  output_of(dies);
  EXPECT_THAT(dies.ending().value(), HasSubstr("signal 9"));
}

TEST(Process, LeaksNoDescriptorEitherWay) {
  const auto open_files = [] { return std::distance(fs::directory_iterator("/dev/fd"), {}); };
  const Descriptor inheritable(::fcntl(STDERR_FILENO, F_DUPFD, 100));
  const auto before = open_files();
  {
    Process process =
        shell("test -e /dev/fd/$1 || echo closed", std::to_string(inheritable.number()));
    EXPECT_EQ(output_of(process), "closed\n");
  }
  EXPECT_EQ(open_files(), before);
}

TEST(Interruption, TurnsCtrlCIntoAStop) {
  const Interruption interruption;
  EXPECT_FALSE(interruption.token().stop_requested());
  std::raise(SIGINT);
  for (int tries = 0; tries < 2'000 && !interruption.token().stop_requested(); ++tries)
    std::this_thread::sleep_for(10ms);
  EXPECT_TRUE(interruption.token().stop_requested());
}

}  // namespace
}  // namespace stonelens::os
