#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stonelens::ui {

class Context;

/// The one tooltip. It waits until the mouse rests, and a click hides it until it has something new
/// to say, so it does not cover what the click did.
class Tooltip {
 public:
  /// For this frame. The last wish wins.
  void want(std::string_view text);
  /// Once, at the end of each frame.
  void draw(Context& ui);
  bool is_waiting() const { return wanted_since_ && !is_shown_ && last_ != clicked_; }

 private:
  std::string wanted_;
  std::string last_;
  std::string clicked_;
  std::optional<double> wanted_since_;
  bool is_shown_ = false;
};

}  // namespace stonelens::ui
