#pragma once

#include <string>
#include <vector>

#include "explain/statement.hpp"
#include "explain/voice.hpp"
#include "rules/fouls.hpp"
#include "rules/threats.hpp"
#include "rules/win_lines.hpp"

/// What a board shows, whether it is on the screen or on paper.
namespace stonelens::explain {

std::vector<Point> star_points(Size size);

/// A thin line through points, for when there are too many to outline.
struct Thread {
  LitLine line;
  float weight = 1;  ///< In widths of the board's pen.
};

/// The alive lines that hold a stone, fullest first.
std::vector<WinLine> fullest_lines(const std::vector<WinLine>& lines);

/// For each side that can still win on one of the first few lines; heavier as the line fills. A
/// dead line gets a thin one.
std::vector<Thread> line_threads(const std::vector<WinLine>& lines, Dialect dialect);
/// An earlier form, for other programs.
inline std::vector<Thread> line_threads(const std::vector<WinLine>& lines, Side /*mover*/) {
  return line_threads(lines, Dialect::Stones);
}

/// The runs behind each foul, from stone to stone.
std::vector<Thread> foul_threads(const Board& board, const FoulSurvey& fouls);

struct ThreatTag {
  Point point;
  float drop = 0;  ///< In cells below the point.
  std::string text;
  Tone tone = Tone::Attack;
  bool is_loud = false;
};

/// An outline and a name for each threat that stands, and a badge on each move that makes one.
struct ThreatMarks {
  std::vector<LitLine> lines;
  std::vector<ThreatTag> tags;
};

ThreatMarks threat_marks(const std::vector<Threat>& threats, Side mover, const Voice& say);

}  // namespace stonelens::explain
