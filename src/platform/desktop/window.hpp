#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "app/settings/settings.hpp"
#include "base/result.hpp"
#include "rules/geometry.hpp"
#include "ui/input.hpp"

struct GLFWcursor;
struct GLFWwindow;

namespace stonelens::platform {

/// The one window with its OpenGL context. Sizes are in pixels.
class Window {
 public:
  struct Options {
    std::optional<Size> size;
    app::WindowShape last;
    std::optional<float> scale;  ///< In place of the monitor's.
    bool visible = true;
  };

  static Result<std::unique_ptr<Window>> open(const Options& options);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  Size size() const;
  Size first_size() const { return first_size_; }
  bool is_maximized() const;
  float scale() const;
  void set_title(const std::string& title);
  std::string clipboard() const;
  void set_clipboard(const std::string& text);

  void on_event(std::function<void(ui::Event)> handler) { handler_ = std::move(handler); }
  /// Delivers events. It sleeps until one comes, `wake` is called or the time is up.
  static void wait(std::optional<std::chrono::duration<double>> timeout);
  /// From any thread.
  static void wake();
  /// Shows what was drawn, with the mouse cursor that ImGui asks for.
  void present();

 private:
  Window(GLFWwindow* handle, Size size, std::optional<float> scale);

  GLFWwindow* handle_;
  Size first_size_;
  mutable Size last_size_;
  std::optional<float> scale_;
  std::string title_;
  /// By ImGui's shape. GLFW destroys them when it ends.
  std::map<int, GLFWcursor*> cursors_;
  GLFWcursor* cursor_ = nullptr;
  std::function<void(ui::Event)> handler_ = [](const ui::Event&) {};
};

}  // namespace stonelens::platform
