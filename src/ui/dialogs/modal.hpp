#pragma once

#include <memory>

#include "app/session.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// The one modal window. A question from the application comes before a dialog that the user
/// opened.
class Modal {
 public:
  void draw(Context& ui, const app::Session& session);
  /// The dialog that is shown, or null.
  const Dialog* shown(const View& view) const {
    return prompt_ ? prompt_.get() : view.dialog.get();
  }

  /// ImGui dims the background over a moment, which takes frames.
  bool is_fading_in() const { return seconds_open_ > 0 && seconds_open_ < 0.2F; }

 private:
  void follow_prompt(const app::Session& session);

  std::unique_ptr<Dialog> prompt_;
  std::size_t prompt_kind_ = 0;
  bool loading_ = false;
  float seconds_open_ = 0;
  int opened_ = 0;
};

}  // namespace stonelens::ui
