#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "study/game_search.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// Games to choose from, beside a picture of the one selected.
class GameTable {
 public:
  enum class Picture : std::uint8_t { OfHit, OfEnd };

  explicit GameTable(Picture picture = Picture::OfHit) : picture_(picture) {}

  /// Selects the game with this number, or else the first.
  void show(std::vector<GameHit> hits, std::optional<std::size_t> game = {});
  /// `status` stands above the picture. Returns whether a game was double-clicked.
  bool draw(Context& ui, std::string_view status, bool is_searching);

  std::size_t size() const { return hits_.size(); }
  /// Null if the table is empty.
  const GameHit* selected() const { return selected_ ? &hits_[*selected_] : nullptr; }

 private:
  bool draw_rows(Context& ui, bool is_searching);

  Picture picture_;
  std::vector<GameHit> hits_;
  std::optional<std::size_t> selected_;
  bool must_scroll_ = false;
};

}  // namespace stonelens::ui
