#pragma once

#include <string>

#include "base/result.hpp"
#include "rules/geometry.hpp"

namespace stonelens::platform {

/// Draws ImGui's frames with OpenGL. It needs the window and the ImGui context to outlive it.
class Renderer {
 public:
  Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Must be called after each change of the font atlas.
  static void upload_fonts();
  static void draw(Size size);
  /// The frame as a PNG file. It is drawn off screen, so it may be larger than the monitor.
  static Result<std::string> draw_to_png(Size size);
};

}  // namespace stonelens::platform
