#pragma once

#include <string>

namespace stonelens::ui {

class Context;

/// The content of the one modal window.
class Dialog {
 public:
  Dialog() = default;
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;
  virtual ~Dialog() = default;

  virtual std::string title() const = 0;
  /// At scale 1.
  virtual float width() const = 0;
  /// Returns false to close.
  virtual bool draw(Context& ui) = 0;
};

}  // namespace stonelens::ui
