#include "os/process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <mutex>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "os/descriptor.hpp"
#include "os/failure.hpp"
#include "os/posix/system.hpp"

namespace stonelens::os {
namespace {

namespace fs = std::filesystem;

/// A full pipe, so that one read gets all of an error message that came before a reply or an exit.
constexpr std::size_t kChunkBytes = 65'536;
constexpr pid_t kNewGroup = 0;

// The keeper leads the program's process group, and kills it when its own input closes, as that
// does however we end. Linux's parent-death signal would miss grandchildren, and would come as soon
// as the starting thread ends.
constexpr const char* kKeeperScript = "trap '' HUP INT TERM; read line; kill -s KILL 0";

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  bool open() {
    std::array<int, 2> ends{};
    if (!open_pipe(ends)) return false;
    reader = above_standard_streams(Descriptor(ends[0]));
    writer = above_standard_streams(Descriptor(ends[1]));
    return reader && writer;
  }

  /// If we were started without one of our own streams, a pipe gets its number.
  static Descriptor above_standard_streams(const Descriptor& end) {
    return Descriptor(::fcntl(end.number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  }
};

using Streams = std::array<const Descriptor*, 3>;

/// In the environment of a program, and so of what it starts, even if that leaves the group.
std::string mark_of(pid_t group) {
  return fmt::format("STONELENS_GROUP_{}=1", group);
}

/// A program takes five descriptors, and the usual limit is too low for a class of bots.
void allow_many_descriptors() {
  constexpr rlim_t kWanted = 4'096;
  rlimit limit = {};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= kWanted) return;
  limit.rlim_cur = std::min(kWanted, limit.rlim_max);
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

Result<pid_t> spawn(std::vector<std::string> words, const fs::path& folder, const Streams& streams,
                    pid_t group) {
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  std::string mark = mark_of(group);
  std::vector<char*> variables = {mark.data()};
  for (char** variable = environment(); *variable != nullptr; ++variable)
    variables.push_back(*variable);
  variables.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int number = 0; number < std::ssize(streams); ++number)
    ::posix_spawn_file_actions_adddup2(&actions, streams[number]->number(), number);
  ::posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  ::posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGPIPE);
  ::posix_spawnattr_setsigdefault(&attributes, &signals);
  ::posix_spawnattr_setpgroup(&attributes, group);
  ::posix_spawnattr_setflags(
      &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  // Libraries may have opened files without close-on-exec.
  pass_only_standard_streams(actions, attributes);

  pid_t child = 0;
  const int error =
      ::posix_spawn(&child, argv.front(), &actions, &attributes, argv.data(), variables.data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error == ENOEXEC) return fail(tr("it is not a program for this system"));
  if (error == EACCES) return fail(tr("it is not executable"));
  if (error == ENOENT && ::access(argv.front(), F_OK) == 0)
    return fail(tr("the interpreter or loader that it names is missing"));
  if (error != 0) return fail_with(error);
  return child;
}

/// Until a child is waited for, no other process can have its number, or a group of that number.
void kill_with_group(pid_t child) {
  if (child == 0) return;
  ::kill(-child, SIGKILL);
  ::kill(child, SIGKILL);
  while (::waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
}

/// Orphans are adopted only while there is a program whose they could be.
void count_programs(int change) {
  static std::mutex mutex;
  static int programs = 0;
  const std::scoped_lock lock(mutex);
  programs += change;
  adopt_orphans(programs > 0);
}

/// Each that dies leaves its own children to us.
void kill_orphans(pid_t group) {
  constexpr int kMostGenerations = 100;
  for (int generation = 0; generation < kMostGenerations; ++generation) {
    std::vector<Child> orphans = children_from(group, mark_of(group));
    std::erase_if(orphans, [&](Child child) { return child.id == group; });
    if (orphans.empty()) return;
    for (const Child& orphan : orphans) kill_with_group(orphan.id);
  }
}

/// Closes the descriptor at the end of its data.
std::string read_some(Descriptor& source) {
  std::array<char, kChunkBytes> bytes;
  const ssize_t count = ::read(source.number(), bytes.data(), bytes.size());
  if (count > 0) return {bytes.data(), static_cast<std::size_t>(count)};
  if (count == 0 || errno != EINTR) source = Descriptor();
  return {};
}

}  // namespace

struct Process::State {
  pid_t keeper = 0;
  pid_t program = 0;
  Descriptor lifeline;
  /// With the reading end open here too, a write never raises SIGPIPE.
  Pipe input;
  Descriptor output;
  Descriptor errors;
  std::string unsent;
  std::string last_errors;
  std::string new_errors;

  State() { count_programs(1); }
  ~State() {
    if (keeper != 0) {
      ::kill(-keeper, SIGKILL);
      kill_with_group(program);
      kill_orphans(keeper);
      kill_with_group(keeper);
    }
    count_programs(-1);
  }
};

Process::Process(std::unique_ptr<State> state) : state_(std::move(state)) {}
Process::Process(Process&& other) noexcept = default;
Process& Process::operator=(Process&& other) noexcept = default;
Process::~Process() = default;

Result<Process> Process::start(const fs::path& program, std::span<const std::string> arguments,
                               const fs::path& folder) {
  std::error_code error;
  const fs::path path = fs::absolute(program, error);
  if (error) return fail_with(ENOENT);
  if (fs::is_directory(path, error)) return fail_with(EISDIR);

  allow_many_descriptors();
  auto state = std::make_unique<State>();
  Pipe lifeline;
  Pipe output;
  Pipe errors;
  const Descriptor nowhere("/dev/null", O_WRONLY);
  if (!nowhere || !lifeline.open() || !state->input.open() || !output.open() || !errors.open())
    return fail_with(errno);
  ::fcntl(state->input.writer.number(), F_SETFL, O_NONBLOCK);

  const auto keeper = spawn({"/bin/sh", "-c", kKeeperScript}, "/",
                            {&lifeline.reader, &nowhere, &nowhere}, kNewGroup);
  if (!keeper)
    return fail(tr("/bin/sh, which watches over it, failed: {problem}",
                   "problem"_a = keeper.error().message));
  state->keeper = *keeper;
  state->lifeline = std::move(lifeline.writer);

  std::vector<std::string> words = {path.string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  const auto child = spawn(std::move(words), folder.empty() ? path.parent_path() : folder,
                           {&state->input.reader, &output.writer, &errors.writer}, *keeper);
  if (!child) return fail(child.error());
  state->program = *child;
  state->output = std::move(output.reader);
  state->errors = std::move(errors.reader);
  return Process(std::move(state));
}

void Process::send(std::string_view bytes) {
  std::string& unsent = state_->unsent;
  unsent += bytes;
  const ssize_t count = ::write(state_->input.writer.number(), unsent.data(), unsent.size());
  if (count > 0) unsent.erase(0, count);
}

std::optional<std::string> Process::receive(std::chrono::milliseconds patience) {
  State& state = *state_;
  state.new_errors.clear();
  // Asked first, since all that it wrote before its end is then in the pipes. Their closing is no
  // sign of the end: a grandchild may hold them open.
  const bool has_ended = exit().has_value();
  std::array<pollfd, 3> waits = {
      {{state.output.number(), POLLIN, 0},
       {state.errors.number(), POLLIN, 0},
       {state.unsent.empty() ? -1 : state.input.writer.number(), POLLOUT, 0}}};
  const int timeout = has_ended ? 0 : static_cast<int>(patience.count());
  if (::poll(waits.data(), waits.size(), timeout) < 0) return "";
  const auto& [output, errors, input] = waits;
  if (input.revents != 0) send({});
  if (errors.revents != 0) {
    std::string& kept = state.last_errors;
    state.new_errors = read_some(state.errors);
    kept += state.new_errors;
    kept.erase(0, kept.size() - std::min(kept.size(), kKeptErrorBytes));
  }
  if (output.revents != 0) return read_some(state.output);
  if (has_ended) return std::nullopt;
  return "";
}

std::optional<Process::Exit> Process::exit() const {
  siginfo_t info = {};
  if (::waitid(P_PID, state_->program, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return Exit{};
  if (info.si_pid == 0) return std::nullopt;
  if (info.si_code == CLD_EXITED) return Exit{.code = info.si_status};
  return Exit{.signal = info.si_status, .signal_name = lowercase(::strsignal(info.si_status))};
}

std::string_view Process::last_errors() const {
  return state_->last_errors;
}

std::string_view Process::new_errors() const {
  return state_->new_errors;
}

void Process::close_input() {
  state_->input.writer = Descriptor();
}

bool Process::is_outlived() const {
  const pid_t keeper = state_->keeper;
  return exit() && std::ranges::any_of(children_from(keeper, mark_of(keeper)), [&](Child child) {
           return child.is_running && child.id != keeper;
         });
}

}  // namespace stonelens::os
