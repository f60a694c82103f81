#pragma once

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
  static void draw();
};

}  // namespace stonelens::platform
