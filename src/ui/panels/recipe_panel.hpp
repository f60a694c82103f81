#pragma once

#include <optional>
#include <string>

#include "ui/context.hpp"

namespace stonelens::ui {

/// The weights or rungs of the AI that is shown. A change makes a custom AI in the study.
class RecipePanel {
 public:
  void draw(Context& ui, const Rect& area);

 private:
  /// Text that is being typed, and may not be valid yet.
  struct Draft {
    std::string field;
    std::string text;
    std::string problem;
    std::optional<ai::Recipe> before;
    bool was_sent = false;
  };

  std::optional<std::string> edit(Context& ui, const std::string& field, std::string text,
                                  float width, bool is_changed);
  void refuse(Context& ui, std::string problem);
  void submit(Context& ui, const ai::Recipe& recipe);
  void draw_weights(Context& ui, const ai::Recipe& recipe, const ai::Recipe& defaults);
  void draw_name(Context& ui, const ai::Recipe& recipe);

  Draft draft_;
  /// A wrong draft stays with its message until the study changes.
  std::uint64_t draft_revision_ = 0;
};

}  // namespace stonelens::ui
