#pragma once

#include <cstddef>
#include <optional>

#include "coach/tournament.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// Two entrants, by their places in the plan.
struct TableCell {
  std::size_t row = 0;
  std::size_t column = 0;

  friend bool operator==(const TableCell&, const TableCell&) = default;
};

/// The ranking, with a square for each pairing. It shrinks to fit `height` as far as it stays
/// readable, and then scrolls. Returns the square that was clicked.
std::optional<TableCell> draw_cross_table(Context& ui, const coach::TournamentPlan& plan,
                                          const coach::TournamentResult& result,
                                          std::optional<TableCell> chosen, float height);

}  // namespace stonelens::ui
