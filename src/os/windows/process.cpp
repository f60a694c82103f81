#include "os/process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "os/failure.hpp"
#include "os/paths.hpp"
#include "os/windows/win32.hpp"

namespace stonelens::os {
namespace {

namespace fs = std::filesystem;

constexpr DWORD kPipeBytes = 65'536;

struct Pipe {
  Handle ours;
  Handle theirs;

  /// A write to it takes what fits, and never waits.
  bool open_for_writing() {
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    if (::CreatePipe(&reader, &writer, nullptr, kPipeBytes) == FALSE) return false;
    ours.reset(writer);
    theirs.reset(reader);
    DWORD mode = PIPE_NOWAIT;
    return ::SetNamedPipeHandleState(writer, &mode, nullptr, nullptr) != FALSE;
  }

  /// Only a pipe with a name can be read with a time limit.
  bool open_for_reading() {
    std::random_device random;
    const std::wstring name =
        to_utf16(fmt::format(R"(\\.\pipe\stonelens-{:08x}{:08x})", random(), random()));
    ours = owned(::CreateNamedPipeW(
        name.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, 0, kPipeBytes, 0, nullptr));
    if (ours)
      theirs = owned(::CreateFileW(name.c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, nullptr,
                                   OPEN_EXISTING, 0, nullptr));
    return theirs != nullptr;
  }
};

/// One read of a pipe. None outlasts a call of `receive`, since a thread's end would cancel it.
class PipeRead {
 public:
  explicit PipeRead(const Handle& pipe) : pipe_(pipe.get()) {
    request_.hEvent = done_.get();
    has_started_ = ::ReadFile(pipe_, bytes_.data(), kPipeBytes, nullptr, &request_) != FALSE ||
                   ::GetLastError() == ERROR_IO_PENDING;
    if (!has_started_) ::ResetEvent(done_.get());
  }
  PipeRead(const PipeRead&) = delete;
  PipeRead& operator=(const PipeRead&) = delete;
  ~PipeRead() { finish(); }

  HANDLE done() const { return done_.get(); }

  /// What has come by now.
  std::string_view finish() {
    DWORD count = 0;
    if (std::exchange(has_started_, false)) {
      ::CancelIoEx(pipe_, &request_);
      ::GetOverlappedResult(pipe_, &request_, &count, TRUE);
    }
    return {bytes_.data(), count};
  }

 private:
  HANDLE pipe_;
  Handle done_{::CreateEventW(nullptr, TRUE, FALSE, nullptr)};
  OVERLAPPED request_ = {};
  std::array<char, kPipeBytes> bytes_;
  bool has_started_ = false;
};

/// As the C library takes a command line apart: backslashes are special only before a quote.
std::wstring quoted_word(const std::wstring& word) {
  if (!word.empty() && word.find_first_of(L" \t\n\v\"*?") == std::wstring::npos) return word;
  std::wstring quoted = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t letter : word) {
    if (letter == L'"') quoted.append(backslashes + 1, L'\\');
    backslashes = letter == L'\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, L'\\') + L'"';
}

/// Whatever is in it ends when its handle closes, as that does however we end.
Handle new_job() {
  Handle job(::CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  // The second makes a crash an exit, and not a dialog.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (job && ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                       sizeof(limits)) == FALSE)
    return nullptr;
  return job;
}

/// Windows would give a batch file, and its arguments, to a shell.
bool is_binary(const fs::path& path) {
  if (DWORD kind = 0; ::GetBinaryTypeW(path.c_str(), &kind) != FALSE)
    return kind == SCS_32BIT_BINARY || kind == SCS_64BIT_BINARY;
  // The alias of a program from the Store, as Python often is, can be run but not read.
  return ::GetLastError() == ERROR_CANT_ACCESS_FILE && path.extension() == L".exe";
}

/// The program is in the job from its first moment, and inherits nothing but the streams.
Result<Handle> spawn(const fs::path& path, std::wstring command, const fs::path& folder,
                     std::array<HANDLE, 3> streams, HANDLE job) {
  for (HANDLE stream : streams)
    ::SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  constexpr DWORD kAttributes = 2;
  SIZE_T size = 0;
  ::InitializeProcThreadAttributeList(nullptr, kAttributes, 0, &size);
  std::vector<std::byte> memory(size);
  auto* list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory.data());
  if (::InitializeProcThreadAttributeList(list, kAttributes, 0, &size) == FALSE)
    return fail_with_code();
  const auto add = [&](DWORD_PTR attribute, auto& value) {
    return ::UpdateProcThreadAttribute(list, 0, attribute, static_cast<void*>(&value),
                                       sizeof(value), nullptr, nullptr) != FALSE;
  };
  STARTUPINFOEXW startup = {
      .StartupInfo = {.cb = sizeof(startup),
                      .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                      .hStdInput = streams[0],
                      .hStdOutput = streams[1],
                      .hStdError = streams[2]},
      .lpAttributeList = list};
  PROCESS_INFORMATION started = {};
  const bool has_started =
      add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams) && add(PROC_THREAD_ATTRIBUTE_JOB_LIST, job) &&
      ::CreateProcessW(path.c_str(), command.data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr, folder.c_str(),
                       &startup.StartupInfo, &started) != FALSE;
  const DWORD error = ::GetLastError();
  ::DeleteProcThreadAttributeList(list);
  if (!has_started) return fail_with_code(error);
  ::CloseHandle(started.hThread);
  return Handle(started.hProcess);
}

}  // namespace

struct Process::State {
  Handle job = new_job();
  Handle program;
  Handle input;
  Handle output;
  Handle errors;
  std::string unsent;
  std::string last_errors;
  std::string new_errors;

  ~State() {
    constexpr DWORD kMostWaitMs = 1'000;
    job.reset();
    // Its files can be replaced only once it is gone.
    if (program) ::WaitForSingleObject(program.get(), kMostWaitMs);
  }
};

Process::Process(std::unique_ptr<State> state) : state_(std::move(state)) {}
Process::Process(Process&& other) noexcept = default;
Process& Process::operator=(Process&& other) noexcept = default;
Process::~Process() = default;

Result<Process> Process::start(const fs::path& program, std::span<const std::string> arguments,
                               const fs::path& folder) {
  const fs::path path = full_path(program);
  if (is_folder(path)) return fail_with(EISDIR);
  if (::GetFileAttributesW(path.c_str()) == INVALID_FILE_ATTRIBUTES) return fail_with_code();
  if (!is_binary(path)) return fail_with_code(ERROR_BAD_EXE_FORMAT);

  auto state = std::make_unique<State>();
  Pipe input;
  Pipe output;
  Pipe errors;
  if (!state->job || !input.open_for_writing() || !output.open_for_reading() ||
      !errors.open_for_reading())
    return fail_with_code();
  std::wstring command = quoted_word(path);
  for (const std::string& argument : arguments) command += L' ' + quoted_word(to_utf16(argument));
  auto child =
      spawn(path, std::move(command), folder.empty() ? path.parent_path() : folder,
            {input.theirs.get(), output.theirs.get(), errors.theirs.get()}, state->job.get());
  if (!child) return fail(child.error());
  state->program = *std::move(child);
  state->input = std::move(input.ours);
  state->output = std::move(output.ours);
  state->errors = std::move(errors.ours);
  return Process(std::move(state));
}

void Process::send(std::string_view bytes) {
  // A write of more than there is room for may take nothing.
  constexpr std::size_t kPiece = 4'096;
  std::string& unsent = state_->unsent;
  unsent += bytes;
  for (DWORD count = 1; count > 0 && !unsent.empty(); unsent.erase(0, count)) {
    if (::WriteFile(state_->input.get(), unsent.data(),
                    static_cast<DWORD>(std::min(unsent.size(), kPiece)), &count, nullptr) == FALSE)
      unsent.clear();
  }
}

std::optional<std::string> Process::receive(std::chrono::milliseconds patience) {
  using std::chrono::milliseconds;
  State& state = *state_;
  // Asked first, since all that it wrote before its end is then in the pipes.
  const bool has_ended = exit().has_value();
  send({});
  // Nothing tells when its input has room again.
  const milliseconds most(state.unsent.empty() ? MAXLONG : 1);
  PipeRead output(state.output);
  PipeRead errors(state.errors);
  const std::array waits = {output.done(), errors.done(), state.program.get()};
  ::WaitForMultipleObjects(static_cast<DWORD>(waits.size()), waits.data(), FALSE,
                           static_cast<DWORD>(std::clamp(patience, milliseconds(0), most).count()));

  std::string& kept = state.last_errors;
  state.new_errors = errors.finish();
  kept += state.new_errors;
  kept.erase(0, kept.size() - std::min(kept.size(), kKeptErrorBytes));
  const std::string_view bytes = output.finish();
  if (bytes.empty() && has_ended) return std::nullopt;
  return std::string(bytes);
}

std::optional<Process::Exit> Process::exit() const {
  if (::WaitForSingleObject(state_->program.get(), 0) == WAIT_TIMEOUT) return std::nullopt;
  DWORD code = 0;
  if (::GetExitCodeProcess(state_->program.get(), &code) == FALSE) return Exit{};
  return Exit{.code = static_cast<int>(code)};
}

std::string_view Process::last_errors() const {
  return state_->last_errors;
}

std::string_view Process::new_errors() const {
  return state_->new_errors;
}

void Process::close_input() {
  state_->input.reset();
}

bool Process::is_outlived() const {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts = {};
  return exit() &&
         ::QueryInformationJobObject(state_->job.get(), JobObjectBasicAccountingInformation,
                                     &counts, sizeof(counts), nullptr) != FALSE &&
         counts.ActiveProcesses > 0;
}

}  // namespace stonelens::os
