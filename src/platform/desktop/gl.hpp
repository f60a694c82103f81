#pragma once

// Debian has glad 2, and conda-forge has glad 1.
#if __has_include(<glad/gl.h>)
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

#include <GLFW/glfw3.h>

namespace stonelens::platform {

/// For the current context. Returns whether its functions were found.
inline bool load_gl() {
#if __has_include(<glad/gl.h>)
  return gladLoadGL(glfwGetProcAddress) != 0;
#else
  return gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress)) != 0;
#endif
}

}  // namespace stonelens::platform
