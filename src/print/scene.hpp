#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/heat.hpp"
#include "explain/overlays.hpp"
#include "print/board/cell_scores.hpp"
#include "print/board/sheet.hpp"
#include "rules/game.hpp"
#include "study/content.hpp"

namespace stonelens::print {

/// A move that the searches have judged.
struct RankedMove {
  enum class Merit : std::uint8_t { Best, Good, Doubtful, Bad, Unknown };

  Point point;
  std::string text;  ///< A few characters on a stone's point, and a few words in a cell.
  Merit merit = Merit::Unknown;
  int rank = 0;  ///< 0 for none.
};

/// What the searches put on the board.
struct Findings {
  explain::Highlight line;
  std::vector<RankedMove> moves;
};

/// How far each change has come, from 0 to 1.
struct Motion {
  float landing = 1;   ///< Of the last stone, and of a winning line.
  float lighting = 1;  ///< Of the highlight.
};

/// The central square in which the next stone must go, or must not.
struct Zone {
  int side = 1;
  bool is_barred = false;
};

/// All that a board shows, already worked out, so that painting it is cheap. Lowest first.
struct Scene {
  Game game;
  Board board = game.position().board;  ///< A stone may be lifted from it, or tried on it.
  std::string title;
  std::optional<Point> focus;
  std::vector<explain::HeatSpot> spots;
  std::vector<CellFigures> figures;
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
  Motion motion;
  std::optional<Zone> zone;
  bool counts_rounds = false;  ///< The spots are those of `mcts`.
};

/// Tic-tac-toe shows both scores of each cell, and a larger board the heat map.
void show_scores(Scene& scene, const ai::Decision& decision, explain::Heat heat,
                 explain::Dialect dialect);

/// The one painter of boards. The sheet says how large, and whether with stones or X and O.
Drawing draw(const Scene& scene, Sheet sheet);

/// The ranked moves. A mark keeps its point for itself.
void draw_findings(Sheet& sheet, const Findings& findings, const std::vector<Mark>& marks);

}  // namespace stonelens::print
