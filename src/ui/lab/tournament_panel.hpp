#pragma once

#include "app/lab/tournament.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// The players, the cross table and the games.
class TournamentPanel {
 public:
  void draw(Context& /*ui*/, const app::Tournament& /*tournament*/, const Rect& /*area*/) {}
};

}  // namespace stonelens::ui
