#pragma once

#include <memory>

#include "ui/context.hpp"

namespace stonelens::ui {

/// The one modal window. A question from the application comes before a dialog that the user
/// opened.
class Modal {
 public:
  void draw(Context& ui);
  /// The dialog that is shown, or null.
  const Dialog* shown(const View& view) const {
    return prompt_ ? prompt_.get() : view.dialog.get();
  }

 private:
  void follow_prompt(const app::State& state);

  std::unique_ptr<Dialog> prompt_;
  std::size_t prompt_kind_ = 0;
  bool loading_ = false;
};

}  // namespace stonelens::ui
