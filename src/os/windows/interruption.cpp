#include "os/interruption.hpp"

#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include <windows.h>

namespace stonelens::os {
namespace {

using By = Interruption::By;

struct Listener {
  By by;
  std::stop_source source;
};

std::mutex listener_mutex;
std::optional<Listener> listener;

/// Returns whether a request of this kind is news to a listener.
bool pass_on(By kind) {
  const std::scoped_lock lock(listener_mutex);
  return listener && (kind == By::CtrlC || listener->by == kind) && listener->source.request_stop();
}

/// Windows ends the program when it has our answer, so that waits until we have ended by ourselves.
void end_in_our_own_time() {
  if (pass_on(By::AnyRequestToEnd)) ::Sleep(INFINITE);
}

BOOL WINAPI on_console_event(DWORD event) {
  if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) return pass_on(By::CtrlC) ? TRUE : FALSE;
  end_in_our_own_time();
  return FALSE;
}

LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM is_ending, LPARAM detail) {
  if (message == WM_ENDSESSION && is_ending != FALSE) end_in_our_own_time();
  return message == WM_CLOSE ? 0 : ::DefWindowProcW(window, message, is_ending, detail);
}

/// Only a window hears of a logoff, and GLFW's does not pass it on. This one is never shown.
HWND open_session_window() {
  const WNDCLASSW kind = {.lpfnWndProc = on_message,
                          .hInstance = ::GetModuleHandleW(nullptr),
                          .lpszClassName = L"StonelensSession"};
  ::RegisterClassW(&kind);
  return ::CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr,
                           kind.hInstance, nullptr);
}

void watch_session() {
  // The thread is never joined, since it may be holding up the logoff.
  std::thread([] {
    HWND window = open_session_window();
    for (MSG message; ::GetMessageW(&message, window, 0, 0) > 0;) ::DispatchMessageW(&message);
  }).detach();
}

}  // namespace

struct Interruption::Watch {
  std::optional<Listener> former;
};

Interruption::Interruption(By by) : watch_(std::make_unique<Watch>()) {
  static std::once_flag once;
  if (by == By::AnyRequestToEnd) std::call_once(once, watch_session);
  // It is never removed: that call would wait for a handler which is waiting for our end.
  [[maybe_unused]] static const BOOL kIsHandled = ::SetConsoleCtrlHandler(on_console_event, TRUE);
  const std::scoped_lock lock(listener_mutex);
  watch_->former = std::exchange(listener, Listener{by, source_});
}

Interruption::~Interruption() {
  const std::scoped_lock lock(listener_mutex);
  listener = watch_->former;
}

}  // namespace stonelens::os
