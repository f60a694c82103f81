#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/report.hpp"
#include "explain/heat.hpp"
#include "explain/overlays.hpp"
#include "print/board/sheet.hpp"
#include "rules/game.hpp"
#include "solver/perfect.hpp"
#include "study/content.hpp"

namespace stonelens::print {

/// What the searches put on the board.
struct Findings {
  /// More unsettled defenses than this are left out, as they would bury the board.
  static constexpr std::size_t kMostUnknown = 24;

  explain::Highlight line;
  std::vector<Point> defenses;
  std::vector<Point> delays;  ///< Those of the defenses that are only fours.
  std::vector<Point> unknown;
  solver::PerfectPlay perfect;
  std::vector<engine::Line> candidates;  ///< Best first.
};

/// All that a board shows, already worked out, so that painting it is cheap. Lowest first.
struct Scene {
  Game game;
  Board board = game.position().board;  ///< A stone may be lifted from it, or tried on it.
  std::string title;
  std::optional<Point> focus;
  std::vector<explain::HeatSpot> spots;
  explain::Heat legend = explain::Heat::None;
  std::optional<explain::Ghost> hand;  ///< The stone that a click would put down.
  std::vector<WinLine> lines;
  FoulSurvey fouls;
  bool is_numbered = false;
  std::vector<explain::Ghost> variations;
  std::vector<Mark> marks;
  std::vector<explain::LitPoint> rings;
  Findings findings;
  explain::Highlight highlight;
  std::vector<Threat> threats;
};

/// The one painter of boards. The sheet says how large, and whether with stones or X and O.
Drawing draw(const Scene& scene, Sheet sheet);

/// The defenses, the cells' worths and the candidates. A mark keeps its point for itself.
void draw_findings(Sheet& sheet, const Findings& findings, const std::vector<Mark>& marks);

}  // namespace stonelens::print
