#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/context.hpp"

namespace stonelens::ui {

struct FieldStyle {
  float width = -1;  ///< Negative leaves that much room at the right.
  const char* hint = "";
  bool selects_all = false;
};

/// One line of text. Returns whether it changed.
bool text_field(Context& ui, const char* name, std::string& value, const FieldStyle& style = {});

/// Many lines that wrap while they are typed, which ImGui 1.86 cannot do. ImGui edits a copy with a
/// line break at each wrap, so copying and undoing are done here, on the real text.
class TextArea {
 public:
  /// Returns the new text after a change.
  std::optional<std::string> draw(Context& ui, const char* name, std::string_view value,
                                  ImVec2 size);
  bool is_active() const { return active_; }

 private:
  /// Puts `text` in place of `length` bytes of the real text.
  struct Splice {
    std::size_t at;
    std::size_t length;
    std::string text;
  };

  void follow(Context& ui, ImGuiInputTextCallbackData& field);
  Splice typed(std::string_view now, std::size_t cursor) const;
  /// Returns its opposite.
  Splice apply(const Splice& splice);
  void wrap();
  std::size_t real_offset(std::size_t shown) const;

  std::string value_;
  std::string real_;  ///< The value with its stand-ins.
  std::string shown_;
  /// The real offsets of the wraps that replace no space, and so make the shown text longer.
  std::vector<std::size_t> cuts_;
  /// In the shown text, before this frame's key.
  std::pair<std::size_t, std::size_t> selection_;
  std::vector<Splice> undo_;
  std::vector<Splice> redo_;
  /// The real offset where this frame's edit ends.
  std::optional<std::size_t> edit_end_;
  float width_ = 0;
  int bakes_ = 0;
  bool needs_wrap_ = false;
  bool active_ = false;
};

}  // namespace stonelens::ui
