#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace stonelens::os {

/// Another program, joined to us by its standard streams. It and whatever it starts are killed when
/// this is destroyed, or when we end in any way. Nothing here waits longer than it is told to.
class Process {
 public:
  /// Both numbers are empty if the system cannot tell.
  struct Exit {
    std::optional<int> code;
    std::optional<int> signal;
    std::string signal_name;
  };

  /// The program runs in its own folder, unless another is given. No shell sees the arguments, and
  /// no search path is used.
  static Result<Process> start(const std::filesystem::path& program,
                               std::span<const std::string> arguments = {},
                               const std::filesystem::path& folder = {});
  Process(Process&& other) noexcept;
  Process& operator=(Process&& other) noexcept;
  ~Process();

  /// What the program is not ready for is kept, and sent during `receive`.
  void send(std::string_view bytes);
  /// Some of its standard output, which is "" if none came in time. Empty once the program
  /// has ended and all of its output has been given.
  std::optional<std::string> receive(std::chrono::milliseconds patience);

  /// Empty while it runs.
  std::optional<Exit> exit() const;
  /// The same in English: "exited with code 3" or "was ended by signal 11 (segmentation fault)".
  std::optional<std::string> ending() const;
  /// The last bytes of its standard error, which is read during `receive`.
  std::string_view last_errors() const;
  /// All of it that the last `receive` read.
  std::string_view new_errors() const;

  void close_input();
  /// Whether it has ended, and a process that it started has not. On macOS there is no telling.
  bool is_outlived() const;

 private:
  struct State;
  static constexpr std::size_t kKeptErrorBytes = 1'024;

  explicit Process(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace stonelens::os
