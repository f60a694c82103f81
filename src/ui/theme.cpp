#include "ui/theme.hpp"

#include <initializer_list>

#include "ui/compat.hpp"

namespace stonelens::ui {
namespace {

constexpr Theme kDark = {
    .window = rgb(0x14181E),
    .panel = rgb(0x1F252D),
    .sunken = rgb(0x181D24),
    .control = rgb(0x2E3743),
    .hovered = rgb(0x3B4655),
    .selected = rgb(0x4C5B70),
    .text = rgb(0xE8EBF0),
    .dim = rgb(0xA3ADBB),
    .faint = rgb(0x6C7786),
    .warning = rgb(0xF2C94C),
    .on_tone = rgb(0x10141A),
    .tones = {rgb(0xE8EBF0), rgb(0xFFA052), rgb(0x6DB3FF), rgb(0xFF6B81), rgb(0x55D6A4),
              rgb(0xA3ADBB), rgb(0xFFFFFF), rgb(0xF58AD6), rgb(0x4FD0E0)}};

constexpr Theme kLight = {.window = rgb(0xDDE2E8),
                          .panel = rgb(0xFBFCFD),
                          .sunken = rgb(0xF0F3F6),
                          .control = rgb(0xE6EAEF),
                          .hovered = rgb(0xD3DAE3),
                          .selected = rgb(0xB7C4D5),
                          .text = rgb(0x161B22),
                          .dim = rgb(0x4C5666),
                          .faint = rgb(0x848E9C),
                          .warning = rgb(0x8A6100),
                          .on_tone = rgb(0xFFFFFF),
                          .tones = {rgb(0x161B22), rgb(0xBF4300), rgb(0x145FC4), rgb(0xB80F35),
                                    rgb(0x067A4C), rgb(0x000000), rgb(0x6C7786),
                                    wood::of(explain::Tone::X), wood::of(explain::Tone::O)}};

}  // namespace

const Theme& theme_for(bool light) {
  return light ? kLight : kDark;
}

void apply_style(const Theme& theme, float scale) {
  ImGuiStyle style;
  style.WindowPadding = {10, 8};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {6, 4};
  style.CellPadding = {5, 1};
  style.ScrollbarSize = 9;
  style.GrabMinSize = 14;
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.FrameRounding = style.GrabRounding = 4;
  style.PopupRounding = 6;
  style.WindowRounding = 8;
  style.ScaleAllSizes(scale);

  const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  paint(theme.text, {ImGuiCol_Text});
  paint(theme.faint, {ImGuiCol_Border, ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered,
                      ImGuiCol_ScrollbarGrabActive});
  paint(theme.window, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
  paint(theme.panel, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
  paint(theme.control,
        {ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  paint(theme.hovered, {ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                        ImGuiCol_HeaderHovered, ImGuiCol_Separator});
  paint(theme.selected,
        {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab});
  paint(theme.dim, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(theme.tones.chosen, {ImGuiCol_CheckMark, ImGuiCol_PlotHistogram});
  paint(faded(theme.tones.defense, 0.35F), {ImGuiCol_TextSelectedBg});
  paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
  paint(faded(rgb(0), 0.5F), {ImGuiCol_ModalWindowDimBg});
  compat::set_focus_color(style, ImGui::ColorConvertU32ToFloat4(theme.text));
  ImGui::GetStyle() = style;
}

}  // namespace stonelens::ui
