#pragma once

#include <string>

#include "app/state.hpp"
#include "formats/format.hpp"

namespace stonelens::app::cmd {

/// The moves that lead to the position shown.
struct CopyMoves {
  static void apply(State& state);
};

/// The whole game for the save format, and the line to the position shown for any other.
struct CopyAs {
  const formats::Format* format;
  void apply(State& state) const;
};

/// A bare line of moves or a bare position joins the open study as an edit. Anything more, or
/// anything for another board or from another game than a saved one, opens as a new document.
struct Paste {
  std::string text;
  void apply(State& state) const;
};

}  // namespace stonelens::app::cmd
