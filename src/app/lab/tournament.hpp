#pragma once

#include "app/part.hpp"

namespace stonelens::app {

/// A round robin of bots and AIs.
class Tournament : Part {
 public:
  using Part::Part;

  bool is_running() const { return false; }
};

}  // namespace stonelens::app
