#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "app/lab/tournament.hpp"
#include "ui/context.hpp"
#include "ui/lab/cross_table.hpp"

namespace stonelens::ui {

/// The players, the cross table and the games.
class TournamentPanel {
 public:
  void draw(Context& ui, const app::Tournament& tournament, const Rect& area);

 private:
  enum class Tab : std::uint8_t { Players, Table, Forfeits };

  void draw_start(Context& ui, const app::Tournament& tournament);
  void draw_results(Context& ui, const app::Tournament& tournament);

  Tab tab_ = Tab::Players;
  std::size_t length_ = 0;
  std::size_t pace_ = 0;
  std::optional<TableCell> chosen_;
};

}  // namespace stonelens::ui
