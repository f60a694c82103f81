#include "platform/window.hpp"

#include <algorithm>
#include <map>

#include <imgui.h>

#include "base/translation.hpp"
#include "platform/gl.hpp"
#include "platform/keys.hpp"
#include "print/icon.hpp"
#include "print/png.hpp"

namespace stonelens::platform {
namespace {

constexpr Size kUsualSize = {1440, 840};
constexpr Size kSmallestSize = {480, 320};

std::string last_error() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description == nullptr ? tr("no reason given") : description;
}

/// The last size or else the usual one, within the monitor.
Size fitting_size(const Window::Options& options) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return kUsualSize;
  float scale = 1;
  Size room;
  glfwGetMonitorContentScale(monitor, &scale, nullptr);
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
  const auto scaled = [&](int length) {
    return static_cast<int>(static_cast<float>(length) * options.scale.value_or(scale));
  };
  Size size = options.last.size;
  if (size.width < kSmallestSize.width || size.height < kSmallestSize.height)
    size = {scaled(kUsualSize.width), scaled(kUsualSize.height)};
  return {std::min(size.width, room.width), std::min(size.height, room.height)};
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

/// GLFW destroys them when it ends.
struct Window::Cursors {
  std::map<ImGuiMouseCursor, GLFWcursor*> shapes = {
      {ImGuiMouseCursor_TextInput, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
      {ImGuiMouseCursor_ResizeEW, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)},
      {ImGuiMouseCursor_ResizeNS, glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)}};
  ImGuiMouseCursor shown = ImGuiMouseCursor_Arrow;
};

Result<std::unique_ptr<Window>> Window::open(const Options& options) {
  if (glfwInit() == GLFW_FALSE)
    return fail(tr("there is no display to open a window on ({cause})", "cause"_a = last_error()));
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, options.visible ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_MAXIMIZED, options.last.is_maximized ? GLFW_TRUE : GLFW_FALSE);
  // The desktop entry finds the window by these. GLFW 3.3 ignores either without the other.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "stonelens");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "stonelens");
  const Size size = options.size.value_or(fitting_size(options));
  GLFWwindow* handle = glfwCreateWindow(size.width, size.height, "Stonelens", nullptr, nullptr);
  if (handle != nullptr) glfwMakeContextCurrent(handle);
  if (handle == nullptr || !load_gl()) {
    const std::string cause = last_error();
    glfwTerminate();
    return fail(tr("this display offers no OpenGL 3.3 ({cause})", "cause"_a = cause));
  }
  glfwSwapInterval(1);
  set_icon(handle);
  if (options.visible)
    glfwSetWindowSizeLimits(handle, kSmallestSize.width, kSmallestSize.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
  return std::unique_ptr<Window>(new Window(handle, size, options.scale));
}

Window::Window(GLFWwindow* handle, Size size, std::optional<float> scale)
    : handle_(handle), first_size_(size), scale_(scale), cursors_(std::make_unique<Cursors>()) {
  listen();
}

Window::~Window() {
  glfwTerminate();
}

void Window::listen() {
  namespace event = ui::event;
  static constexpr auto kSend = [](GLFWwindow* handle, ui::Event happened) {
    static_cast<Window*>(glfwGetWindowUserPointer(handle))->handler_(std::move(happened));
  };
  glfwSetWindowUserPointer(handle_, this);
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
    int units = 1;
    int pixels = 1;
    glfwGetWindowSize(handle, &units, nullptr);
    glfwGetFramebufferSize(handle, &pixels, nullptr);
    const double density = static_cast<double>(pixels) / std::max(units, 1);
    kSend(handle,
          event::MouseMoved{static_cast<float>(x * density), static_cast<float>(y * density)});
  });
  glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
    if (entered == GLFW_FALSE) kSend(handle, event::MouseLeft{});
  });
  glfwSetMouseButtonCallback(
      handle_, [](GLFWwindow* handle, int button, int action, int /*modifiers*/) {
        if (button == GLFW_MOUSE_BUTTON_LEFT)
          kSend(handle, event::Button{ui::MouseButton::Left, action == GLFW_PRESS});
        if (button == GLFW_MOUSE_BUTTON_RIGHT)
          kSend(handle, event::Button{ui::MouseButton::Right, action == GLFW_PRESS});
      });
  glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double right, double up) {
    kSend(handle, event::Wheel{static_cast<float>(right), static_cast<float>(up)});
  });
  glfwSetKeyCallback(handle_,
                     [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
                       kSend(handle, translate_key(key, scancode, action, modifiers));
                     });
  glfwSetCharCallback(handle_,
                      [](GLFWwindow* handle, unsigned code) { kSend(handle, event::Text{code}); });
  glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
    if (count > 0) kSend(handle, event::FileDropped{paths[0]});
  });
  glfwSetWindowCloseCallback(handle_, [](GLFWwindow* handle) {
    glfwSetWindowShouldClose(handle, GLFW_FALSE);
    kSend(handle, event::CloseRequested{});
  });
}

Size Window::size() const {
  Size size;
  glfwGetFramebufferSize(handle_, &size.width, &size.height);
  return size;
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
  if (const ImGuiMouseCursor wanted = ImGui::GetMouseCursor();
      std::exchange(cursors_->shown, wanted) != wanted) {
    glfwSetCursor(handle_, cursors_->shapes[wanted]);
  }
  glfwSwapBuffers(handle_);
}

}  // namespace stonelens::platform
