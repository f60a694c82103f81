// Another process for the tests of `os`: child JOB [ARGUMENT]...

#include "os/console.hpp"
#include "os/desktop/program_path.hpp"
#include "os/file_lock.hpp"
#include "os/files.hpp"
#include "os/interruption.hpp"
#include "os/process.hpp"
#include "os/windows/win32.hpp"

namespace stonelens::os {
namespace {

using Words = std::vector<std::string>;

void wait_to_be_killed() {
  write_output("up");
  ::Sleep(60'000);
}

/// As an engine might: in no job of its own, and with our streams.
void start_sleeper(const std::string& lock) {
  std::wstring command = to_utf16("child lock \"" + lock + '"');
  STARTUPINFOW startup = {.cb = sizeof(startup),
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE)};
  PROCESS_INFORMATION started = {};
  ::CreateProcessW(program_path().c_str(), command.data(), nullptr, nullptr, TRUE, 0, nullptr,
                   nullptr, &startup, &started);
}

void copy_input() {
  std::string bytes(4'096, '\0');
  for (DWORD count = 0;
       ::ReadFile(::GetStdHandle(STD_INPUT_HANDLE), bytes.data(), 4'096, &count, nullptr) != FALSE;)
    write_output(bytes.substr(0, count));
}

void press_ctrl_c() {
  const Interruption interruption;
  // Whoever started the tests may have had it ignored.
  ::SetConsoleCtrlHandler(nullptr, FALSE);
  ::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
  while (!interruption.token().stop_requested()) ::Sleep(1);
  write_output("stopped");
}

int run(const std::string& job, const Words& words) {
  if (job == "echo") {
    for (const std::string& word : words) write_output(word + "|");
    write_output(std::filesystem::current_path().filename().string());
  } else if (job == "copy") {
    write_error(std::string(300'000, '\0') + "last\n");
    copy_input();
  } else if (job == "lock") {
    if (const auto lock = FileLock::try_acquire(words.at(0))) wait_to_be_killed();
  } else if (job == "parent") {
    start_sleeper(words.at(0));
    if (words.size() > 1) return std::stoi(words[1]);
    ::Sleep(60'000);
  } else if (job == "manager") {
    auto parent = Process::start(program_path(), Words{"parent", words.at(0)});
    while (parent->receive(std::chrono::seconds(1)) == "") {
    }
    write_output(std::to_string(::GetCurrentProcessId()));
    ::Sleep(60'000);
  } else if (job == "write") {
    while (write_file_atomically(words.at(0), std::string(1U << 22U, 'x'))) {
    }
  } else if (job == "ctrl-c") {
    press_ctrl_c();
  }
  return 0;
}

}  // namespace
}  // namespace stonelens::os

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int argc, char** argv) {
  const auto words = stonelens::os::set_up_program(argc, argv);
  return stonelens::os::run(words.at(1), {words.begin() + 2, words.end()});
}
