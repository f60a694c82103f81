#include "os/process.hpp"

#include "base/translation.hpp"

namespace stonelens::os {

Result<Process> Process::start(const std::filesystem::path& /*program*/,
                               std::span<const std::string> /*arguments*/,
                               const std::filesystem::path& /*folder*/) {
  return fail(tr("a web page cannot start programs"));
}

// So there is never one to call these on.
struct Process::State {};
Process::Process(Process&& other) noexcept = default;
Process& Process::operator=(Process&& other) noexcept = default;
Process::~Process() = default;

// NOLINTBEGIN(readability-convert-member-functions-to-static)
void Process::send(std::string_view /*bytes*/) {}

std::optional<std::string> Process::receive(std::chrono::milliseconds /*patience*/) {
  return std::nullopt;
}

std::optional<Process::Exit> Process::exit() const {
  return Exit{};
}

std::string_view Process::last_errors() const {
  return {};
}

std::string_view Process::new_errors() const {
  return {};
}

void Process::close_input() {}

bool Process::is_outlived() const {
  return false;
}
// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace stonelens::os
