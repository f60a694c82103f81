#include "platform/renderer.hpp"

#include <vector>

#include <glad/gl.h>

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <stb_image_write.h>

namespace stonelens::platform {
namespace {

constexpr const char* kShaderVersion = "#version 330 core";

}  // namespace

Renderer::Renderer() {
  ImGui_ImplOpenGL3_Init(kShaderVersion);
}

Renderer::~Renderer() {
  ImGui_ImplOpenGL3_Shutdown();
}

void Renderer::upload_fonts() {
  // The one way that every version has. Destroying only the device objects would leave 1.86 with
  // the sizes of buffers that are gone, and it would draw nothing from then on.
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplOpenGL3_Init(kShaderVersion);
  ImGui_ImplOpenGL3_NewFrame();
}

void Renderer::draw(Size size) {
  glViewport(0, 0, size.width, size.height);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Result<std::string> Renderer::draw_to_png(Size size) {
  constexpr int kChannels = 3;
  GLuint target = 0;
  GLuint pixels = 0;
  glGenFramebuffers(1, &target);
  glGenRenderbuffers(1, &pixels);
  glBindRenderbuffer(GL_RENDERBUFFER, pixels);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);

  std::string png;
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
    draw(size);
    std::vector<unsigned char> image(static_cast<std::size_t>(size.area()) * kChannels);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, image.data());
    stbi_flip_vertically_on_write(1);
    const auto append = [](void* file, void* bytes, int count) {
      static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), count);
    };
    stbi_write_png_to_func(append, &png, size.width, size.height, kChannels, image.data(),
                           size.width * kChannels);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glDeleteRenderbuffers(1, &pixels);
  glDeleteFramebuffers(1, &target);
  if (png.empty())
    return fail(fmt::format("OpenGL cannot draw a picture of {}x{}", size.width, size.height));
  return png;
}

}  // namespace stonelens::platform
