#include "platform/renderer.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

namespace stonelens::platform {

constexpr const char* kShaderVersion = "#version " STONELENS_SHADERS;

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

void Renderer::draw() {
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace stonelens::platform
