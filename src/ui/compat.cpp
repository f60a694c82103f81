#include "ui/compat.hpp"

#include <array>
#include <vector>

#include <imgui_internal.h>

#if IMGUI_VERSION_NUM < 18700 && __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#define STONELENS_FREETYPE
#endif

namespace stonelens::ui::compat {
namespace {

/// The keys that ImGui's own widgets use.
constexpr auto kKeys = std::to_array<std::pair<Key, ImGuiKey>>({
    {Key::Tab, ImGuiKey_Tab},           {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},  {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},    {Key::PageUp, ImGuiKey_PageUp},
    {Key::PageDown, ImGuiKey_PageDown}, {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},           {Key::Insert, ImGuiKey_Insert},
    {Key::Delete, ImGuiKey_Delete},     {Key::Backspace, ImGuiKey_Backspace},
    {Key::Space, ImGuiKey_Space},       {Key::Enter, ImGuiKey_Enter},
    {Key::Escape, ImGuiKey_Escape},     {key_for('A'), ImGuiKey_A},
    {key_for('C'), ImGuiKey_C},         {key_for('V'), ImGuiKey_V},
    {key_for('X'), ImGuiKey_X},         {key_for('Y'), ImGuiKey_Y},
    {key_for('Z'), ImGuiKey_Z},
});

/// ImGui starts a command with a new vertex offset between two shapes, but not within a text, whose
/// 16-bit indices then wrap around. Nothing else reaches the highest index.
void split_long_texts(ImDrawList& list) {
  constexpr unsigned kVertices = 1U << 16U;
  constexpr unsigned kIndices = kVertices / 4 * 6;
  for (int i = 0; i < list.CmdBuffer.Size; ++i) {
    ImDrawCmd rest = list.CmdBuffer[i];
    if (rest.ElemCount <= kIndices ||
        list.IdxBuffer[static_cast<int>(rest.IdxOffset + kIndices - 1)] != kVertices - 1)
      continue;
    list.CmdBuffer[i].ElemCount = kIndices;
    rest.ElemCount -= kIndices;
    rest.IdxOffset += kIndices;
    rest.VtxOffset += kVertices;
    list.CmdBuffer.insert(list.CmdBuffer.begin() + i + 1, rest);
  }
}

ImGuiWindow* hovered_with_room(float down) {
  for (ImGuiWindow* window = ImGui::GetCurrentContext()->HoveredWindow; window != nullptr;
       window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow
                                                                    : nullptr) {
    const bool has_room = down < 0 ? window->Scroll.y > 0 : window->Scroll.y < window->ScrollMax.y;
    if (has_room && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0) return window;
  }
  return nullptr;
}

}  // namespace

bool can_scroll_hovered() {
  return hovered_with_room(1) != nullptr || hovered_with_room(-1) != nullptr;
}

void scroll_hovered(float down) {
  if (ImGuiWindow* window = hovered_with_room(down))
    ImGui::SetScrollY(window, window->Scroll.y + down);
}

std::optional<ImVec2> caret() {
  const ImGuiContext& imgui = *ImGui::GetCurrentContext();
  if (!imgui.IO.WantTextInput) return std::nullopt;
#if IMGUI_VERSION_NUM >= 18700
  return imgui.PlatformImeData.InputPos;
#else
  return imgui.PlatformImePos;
#endif
}

void render() {
  std::vector lists = {ImGui::GetForegroundDrawList()};
  for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    if (window->Active) lists.push_back(window->DrawList);
  }
  // ImGui aborts if a list ends with such a text.
  for (ImDrawList* list : lists) list->PrimReserve(0, 0);
  ImGui::Render();
  if (sizeof(ImDrawIdx) > 2) return;
  for (ImDrawList* list : lists) split_long_texts(*list);
}

#if IMGUI_VERSION_NUM >= 18700

void move_mouse(ImVec2 position) {
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
}
void set_button(MouseButton button, bool down) {
  ImGui::GetIO().AddMouseButtonEvent(static_cast<int>(button), down);
}
void turn_wheel(float right, float up) {
  ImGui::GetIO().AddMouseWheelEvent(right, up);
}

void set_key(const Chord& chord, bool down) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Ctrl, chord.ctrl);
  io.AddKeyEvent(ImGuiMod_Shift, chord.shift);
  for (const auto& [ours, theirs] : kKeys) {
    if (ours == chord.key) io.AddKeyEvent(theirs, down);
  }
}

#else

void move_mouse(ImVec2 position) {
  ImGui::GetIO().MousePos = position;
}
void set_button(MouseButton button, bool down) {
  ImGui::GetIO().MouseDown[static_cast<int>(button)] = down;
}

void turn_wheel(float right, float up) {
  ImGui::GetIO().MouseWheelH += right;
  ImGui::GetIO().MouseWheel += up;
}

void set_key(const Chord& chord, bool down) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = chord.ctrl;
  io.KeyShift = chord.shift;
  if (chord.key != Key::None) io.KeysDown[static_cast<int>(chord.key)] = down;
}

#endif

void leave_field() {
  ImGui::ClearActiveID();
}

void show_focus(bool shown) {
#if IMGUI_VERSION_NUM >= 19140
  ImGui::SetNavCursorVisible(shown);
#else
  ImGui::GetCurrentContext()->NavDisableHighlight = !shown;
#endif
}

void set_up(void* user, ClipboardReader read, ClipboardWriter write) {
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;
#else
  for (const auto& [ours, theirs] : kKeys) io.KeyMap[theirs] = static_cast<int>(ours);
#endif
#if IMGUI_VERSION_NUM >= 19200
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
  io.ClipboardUserData = user;
  io.GetClipboardTextFn = read;
  io.SetClipboardTextFn = write;
}

#if IMGUI_VERSION_NUM >= 19200

ImFont* add_font(std::string& bytes, float size, ImFontConfig config, const ImWchar* ranges) {
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()),
                                                    size, &config, ranges);
}

bool finish_fonts() {
  return true;
}

void draw_as(ImFont& font, ImWchar character, ImWchar other) {
  if (font.IsGlyphInFont(other)) font.AddRemapChar(character, other);
}

void push_font(ImFont* font, float size) {
  ImGui::PushFont(font, size);
}

#else

ImFont* add_font(std::string& bytes, float size, ImFontConfig config, const ImWchar* ranges) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  // It copies what it does not own, and frees what it does.
  config.FontDataOwnedByAtlas = true;
  ImFont* font = atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), size,
                                            &config, ranges);
#if IMGUI_VERSION_NUM >= 19190
  atlas.Sources.back().FontDataOwnedByAtlas = false;
#else
  atlas.ConfigData.back().FontDataOwnedByAtlas = false;
#endif
  return font;
}

void draw_as(ImFont& font, ImWchar character, ImWchar other) {
  if (font.FindGlyphNoFallback(other) != nullptr) font.AddRemapChar(character, other);
}

bool finish_fonts() {
  constexpr int kTallestTexture = 8192;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#ifdef STONELENS_FREETYPE
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
  return atlas.Build() && atlas.TexHeight <= kTallestTexture;
}

void push_font(ImFont* font, float /*size*/) {
  ImGui::PushFont(font);
}

#endif

void stroke_path(ImDrawList& draw, ImU32 color, float thickness, bool closed) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
  draw.PathStroke(color, thickness, flags);
#else
  draw.PathStroke(color, flags, thickness);
#endif
}

void stroke_rect(ImDrawList& draw, const Rect& rect, ImU32 color, float rounding, float thickness) {
  const Rect inner = rect.grown(-0.5F);
  draw.PathRect(inner.min, inner.max, rounding);
  stroke_path(draw, color, thickness, true);
}

void begin_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19100
  ImGui::BeginChild(id, size, ImGuiChildFlags_NavFlattened, flags);
#else
  ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_NavFlattened);
#endif
}

void scroll_around(Rect rect) {
  for (ImGuiWindow* window = ImGui::GetCurrentWindowRead(); window != nullptr;
       window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow
                                                                    : nullptr) {
    if ((window->Flags & ImGuiWindowFlags_NoScrollWithMouse) != 0) continue;
    const float slack = window->Size.y / 20;
    const float offset = rect.center().y - window->Pos.y - (window->Size.y / 2);
    const float wanted = std::clamp(window->Scroll.y + offset - std::clamp(offset, -slack, slack),
                                    0.0F, window->ScrollMax.y);
    const ImVec2 shift(0, window->Scroll.y - wanted);
    rect = {rect.min + shift, rect.max + shift};
    ImGui::SetScrollY(window, wanted);
  }
}

void set_focus_color(ImGuiStyle& style, ImVec4 color) {
#if IMGUI_VERSION_NUM >= 19140
  style.Colors[ImGuiCol_NavCursor] = color;
#else
  style.Colors[ImGuiCol_NavHighlight] = color;
#endif
}

}  // namespace stonelens::ui::compat
