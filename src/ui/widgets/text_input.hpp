#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/context.hpp"

namespace stonelens::ui {

struct FieldStyle {
  float width = -1;  ///< Negative leaves that much room at the right.
  bool focus = false;
  const char* hint = "";
  bool selects_all = false;
};

/// One line of text. Returns whether it changed.
bool text_field(Context& ui, const char* name, std::string& value, const FieldStyle& style = {});

/// Many lines that wrap while they are typed, which ImGui 1.86 cannot do. A wrap is shown as a line
/// break in place of a space, so the real text and the one shown always have the same offsets.
class TextArea {
 public:
  /// Returns the new text after a change.
  std::optional<std::string> draw(Context& ui, const char* name, std::string_view value,
                                  ImVec2 size, bool focus);
  bool is_active() const { return active_; }

 private:
  static int on_edit(ImGuiInputTextCallbackData* data);
  void wrap();

  std::string real_;
  std::string shown_;
  float width_ = 0;
  bool active_ = false;
  bool edited_ = false;
};

}  // namespace stonelens::ui
