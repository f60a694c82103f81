#include "platform/desktop/window.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <imgui.h>

#include "base/translation.hpp"
#include "platform/desktop/gl.hpp"
#include "platform/desktop/habits.hpp"
#include "print/icon.hpp"
#include "print/png.hpp"

namespace stonelens::platform {
namespace {

constexpr Size kUsualSize = {1440, 840};
constexpr Size kSmallestSize = {480, 320};

using ui::Key;

constexpr auto kKeys = std::to_array<std::pair<int, Key>>({
    {GLFW_KEY_TAB, Key::Tab},
    {GLFW_KEY_LEFT, Key::Left},
    {GLFW_KEY_RIGHT, Key::Right},
    {GLFW_KEY_UP, Key::Up},
    {GLFW_KEY_DOWN, Key::Down},
    {GLFW_KEY_PAGE_UP, Key::PageUp},
    {GLFW_KEY_PAGE_DOWN, Key::PageDown},
    {GLFW_KEY_HOME, Key::Home},
    {GLFW_KEY_END, Key::End},
    {GLFW_KEY_INSERT, Key::Insert},
    {GLFW_KEY_DELETE, Key::Delete},
    {GLFW_KEY_BACKSPACE, Key::Backspace},
    {GLFW_KEY_SPACE, Key::Space},
    {GLFW_KEY_ENTER, Key::Enter},
    {GLFW_KEY_KP_ENTER, Key::Enter},
    {GLFW_KEY_ESCAPE, Key::Escape},
    {GLFW_KEY_EQUAL, ui::key_for('+')},
    {GLFW_KEY_KP_ADD, ui::key_for('+')},
    {GLFW_KEY_KP_SUBTRACT, ui::key_for('-')},
});

/// What the keypad's digits are while Num Lock is off.
constexpr std::array kKeypad = {Key::Insert, Key::End,   Key::Down, Key::PageDown, Key::Left,
                                Key::None,   Key::Right, Key::Home, Key::Up,       Key::PageUp};

Key key_that_types(char typed) {
  if (typed >= 'a' && typed <= 'z') return ui::key_for(static_cast<char>(typed - 'a' + 'A'));
  if (typed == '+' || typed == '=') return ui::key_for('+');
  return typed == '-' || typed == '0' ? ui::key_for(typed) : Key::None;
}

Key key_of(int key, int scancode, bool has_num_lock) {
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
    return has_num_lock ? ui::key_for(static_cast<char>('0' + key - GLFW_KEY_KP_0))
                        : kKeypad[key - GLFW_KEY_KP_0];
  if (key == GLFW_KEY_KP_DECIMAL) return has_num_lock ? Key::None : Key::Delete;
  // GLFW's codes are places on a US keyboard, and those of letters and digits are their characters.
  // The workspaces' digits go by place, as some layouts have them shifted.
  if (key >= GLFW_KEY_1 && key <= GLFW_KEY_5) return ui::key_for(static_cast<char>(key));
  // Other shortcuts go by what the key types, where that is ASCII.
  if (const char* name = glfwGetKeyName(key, scancode);
      name != nullptr && std::string_view(name).size() == 1)
    return key_that_types(*name);
  if ((key >= GLFW_KEY_A && key <= GLFW_KEY_Z) || key == GLFW_KEY_0 || key == GLFW_KEY_MINUS)
    return ui::key_for(static_cast<char>(key));
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F10)
    return static_cast<Key>(static_cast<int>(Key::F1) + key - GLFW_KEY_F1);
  for (const auto& [theirs, ours] : kKeys) {
    if (theirs == key) return ours;
  }
  return Key::None;
}

/// From the arguments of GLFW's key callback.
ui::event::Keyboard translate_key(int key, int scancode, int action, int modifiers) {
  const bool down = action != GLFW_RELEASE;
  // On X11 the modifiers are those from before the event, which is wrong for a modifier's own key.
  const auto is_held = [&](int bit, int left, int right) {
    // Caps Lock may have been made a Ctrl.
    if (key == GLFW_KEY_CAPS_LOCK && !down && bit == GLFW_MOD_CONTROL) return false;
    return key == left || key == right ? down : (modifiers & bit) != 0;
  };
  const bool has_ctrl =
      kHabits.has_command_key
          ? is_held(GLFW_MOD_SUPER, GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER)
          : is_held(GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL);
  // On Windows, AltGr comes as Ctrl with Alt, and types a letter.
  return {{key_of(key, scancode, kHabits.has_command_key || (modifiers & GLFW_MOD_NUM_LOCK) != 0),
           has_ctrl && (modifiers & GLFW_MOD_ALT) == 0,
           is_held(GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT)},
          down};
}

std::string last_error() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description == nullptr ? tr("no reason given") : description;
}

/// Pixels to a unit of GLFW's places and sizes: 2 on a Retina screen, and 1 elsewhere.
double density_of(GLFWwindow* handle) {
  int units = 1;
  int pixels = 1;
  glfwGetWindowSize(handle, &units, nullptr);
  glfwGetFramebufferSize(handle, &pixels, nullptr);
  return units > 0 && pixels > 0 ? static_cast<double>(pixels) / units : 1;
}

/// The last size or else the usual one.
Size wanted_size(const Window::Options& options) {
  const Size last = options.last.size;
  if (last.width >= kSmallestSize.width && last.height >= kSmallestSize.height) return last;
  float scale = 1;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
  const auto scaled = [&](int length) {
    return static_cast<int>(static_cast<float>(length) * options.scale.value_or(scale));
  };
  return {scaled(kUsualSize.width), scaled(kUsualSize.height)};
}

/// Where a window may be, in GLFW's units.
struct Room {
  int x = 0;
  int y = 0;
  Size size = kUsualSize;

  Room() {
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
      glfwGetMonitorWorkarea(monitor, &x, &y, &size.width, &size.height);
  }

  Size fitted(Size wanted) const {
    return {std::min(wanted.width, size.width), std::min(wanted.height, size.height)};
  }
};

/// In the middle of the monitor, with its frame on the screen.
void place(GLFWwindow* handle, const Window::Options& options) {
  Size before;
  Size after;
  glfwGetWindowFrameSize(handle, &before.width, &before.height, &after.width, &after.height);
  Room room;
  room.size.width -= before.width + after.width;
  room.size.height -= before.height + after.height;
  const Size pixels = options.size.value_or(wanted_size(options));
  Size size = {static_cast<int>(pixels.width / density_of(handle)),
               static_cast<int>(pixels.height / density_of(handle))};
  const Size shown = room.fitted(size);
  if (!options.size) size = shown;
  glfwSetWindowPos(handle, room.x + before.width + ((room.size.width - shown.width) / 2),
                   room.y + before.height + ((room.size.height - shown.height) / 2));
  glfwSetWindowSize(handle, size.width, size.height);
  if (options.last.is_maximized) glfwMaximizeWindow(handle);
  if (options.visible) glfwShowWindow(handle);
}

void set_icon(GLFWwindow* handle) {
  constexpr int kPixels = 128;
  const auto canvas = print::rasterize(print::icon(), kPixels, {});
  if (!canvas) return;
  std::vector<unsigned char> bytes;
  for (int i = 0; i < kPixels * kPixels; ++i)
    std::ranges::copy(canvas->at(i % kPixels, i / kPixels), std::back_inserter(bytes));
  const GLFWimage image{kPixels, kPixels, bytes.data()};
  glfwSetWindowIcon(handle, 1, &image);
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const Options& options) {
  if (glfwInit() == GLFW_FALSE)
    return fail(tr("there is no display to open a window on ({cause})", "cause"_a = last_error()));
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, kHabits.places_windows && options.visible ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_MAXIMIZED,
                 kHabits.places_windows && options.last.is_maximized ? GLFW_TRUE : GLFW_FALSE);
  // On Windows it then grows with the scale of the monitor that it is moved to.
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, kHabits.places_windows ? GLFW_FALSE : GLFW_TRUE);
  // The desktop entry finds the window by these. GLFW 3.3 ignores either without the other.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "stonelens");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "stonelens");
  const Size size = options.size.value_or(Room().fitted(wanted_size(options)));
  GLFWwindow* handle = glfwCreateWindow(size.width, size.height, "Stonelens", nullptr, nullptr);
  if (handle != nullptr) glfwMakeContextCurrent(handle);
  if (handle == nullptr || !load_gl()) {
    const std::string cause = last_error();
    glfwTerminate();
    return fail(tr("this display offers no OpenGL 3.3 ({cause})", "cause"_a = cause));
  }
  glfwSwapInterval(1);
  set_icon(handle);
  if (!kHabits.places_windows) place(handle, options);
  if (options.visible)
    glfwSetWindowSizeLimits(handle, kSmallestSize.width, kSmallestSize.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
  return std::unique_ptr<Window>(new Window(handle, size, options.scale));
}

Window::~Window() {
  glfwTerminate();
}

Window::Window(GLFWwindow* handle, Size size, std::optional<float> scale)
    : handle_(handle), first_size_(size), last_size_(size), scale_(scale) {
  cursors_ = {{ImGuiMouseCursor_TextInput, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
              {ImGuiMouseCursor_ResizeEW, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)},
              {ImGuiMouseCursor_ResizeNS, glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)}};
  namespace event = ui::event;
  static constexpr auto kSend = [](GLFWwindow* from, ui::Event happened) {
    static_cast<Window*>(glfwGetWindowUserPointer(from))->handler_(std::move(happened));
  };
  glfwSetWindowUserPointer(handle_, this);
  glfwSetInputMode(handle_, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* from, double x, double y) {
    const double density = density_of(from);
    kSend(from,
          event::MouseMoved{static_cast<float>(x * density), static_cast<float>(y * density)});
  });
  glfwSetCursorEnterCallback(handle_, [](GLFWwindow* from, int entered) {
    if (entered == GLFW_FALSE) kSend(from, event::MouseLeft{});
  });
  glfwSetMouseButtonCallback(
      handle_, [](GLFWwindow* from, int button, int action, int /*modifiers*/) {
        if (button == GLFW_MOUSE_BUTTON_LEFT)
          kSend(from, event::Button{ui::MouseButton::Left, action == GLFW_PRESS});
        if (button == GLFW_MOUSE_BUTTON_RIGHT)
          kSend(from, event::Button{ui::MouseButton::Right, action == GLFW_PRESS});
      });
  glfwSetScrollCallback(handle_, [](GLFWwindow* from, double right, double up) {
    kSend(from, event::Wheel{static_cast<float>(right), static_cast<float>(up)});
  });
  glfwSetKeyCallback(handle_,
                     [](GLFWwindow* from, int key, int scancode, int action, int modifiers) {
                       kSend(from, translate_key(key, scancode, action, modifiers));
                     });
  glfwSetCharCallback(handle_,
                      [](GLFWwindow* from, unsigned code) { kSend(from, event::Text{code}); });
  glfwSetDropCallback(handle_, [](GLFWwindow* from, int count, const char** paths) {
    if (count > 0) kSend(from, event::FileDropped{paths[0]});
  });
  glfwSetWindowCloseCallback(handle_, [](GLFWwindow* from) {
    glfwSetWindowShouldClose(from, GLFW_FALSE);
    kSend(from, event::CloseRequested{});
  });
}

Size Window::size() const {
  Size size;
  glfwGetFramebufferSize(handle_, &size.width, &size.height);
  // On Windows, a minimized window has no pixels.
  if (size.width > 0 && size.height > 0) last_size_ = size;
  return last_size_;
}

bool Window::is_maximized() const {
  return glfwGetWindowAttrib(handle_, GLFW_MAXIMIZED) == GLFW_TRUE;
}

float Window::scale() const {
  float monitor = 1;
  glfwGetWindowContentScale(handle_, &monitor, nullptr);
  return scale_.value_or(monitor);
}

void Window::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

std::string Window::clipboard() const {
  const char* text = glfwGetClipboardString(handle_);
  return text == nullptr ? "" : text;
}

void Window::set_clipboard(const std::string& text) {
  glfwSetClipboardString(handle_, text.c_str());
}

void Window::wait(std::optional<std::chrono::duration<double>> timeout) {
  if (!timeout) {
    glfwWaitEvents();
  } else if (timeout->count() > 0) {
    glfwWaitEventsTimeout(timeout->count());
  } else {
    glfwPollEvents();
  }
}

void Window::wake() {
  glfwPostEmptyEvent();
}

void Window::present() {
  GLFWcursor* wanted = cursors_[ImGui::GetMouseCursor()];
  if (std::exchange(cursor_, wanted) != wanted) glfwSetCursor(handle_, wanted);
  glfwSwapBuffers(handle_);
}

}  // namespace stonelens::platform
