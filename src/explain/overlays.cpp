#include "explain/overlays.hpp"

#include <algorithm>
#include <span>

#include "explain/game/foul_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

/// The rows or columns that carry star points.
std::vector<int> star_lines(int count) {
  if (count < 9) return {};
  const int inset = count < 13 ? 2 : 3;
  return {inset, count - 1 - inset};
}

/// "3", "3b", "4-3", "4s"
std::string badge_of(ThreatKind kind, int connect) {
  switch (kind) {
    case ThreatKind::BrokenThree:
      // Translators: the badge of a broken three.
      return tr("{length}b", "length"_a = connect - 2);
    case ThreatKind::OpenThree: return fmt::format("{}", connect - 2);
    case ThreatKind::Four: return fmt::format("{}", connect - 1);
    case ThreatKind::DoubleThree: return fmt::format("{0}-{0}", connect - 2);
    case ThreatKind::FourThree: return fmt::format("{}-{}", connect - 1, connect - 2);
    case ThreatKind::DoubleFour: return fmt::format("{0}-{0}", connect - 1);
    case ThreatKind::StraightFour:
      // Translators: the badge of a straight four.
      return tr("{length}s", "length"_a = connect - 1);
    case ThreatKind::Five: break;
  }
  return fmt::format("{}", connect);
}

}  // namespace

std::vector<Point> star_points(Size size) {
  std::vector<Point> stars;
  for (const int x : star_lines(size.width)) {
    for (const int y : star_lines(size.height)) stars.emplace_back(x, y);
  }
  if (size.width % 2 == 1 && size.height % 2 == 1) stars.push_back(size.center());
  return stars;
}

std::vector<WinLine> fullest_lines(const std::vector<WinLine>& lines) {
  const auto fullness = [](const WinLine& line) {
    return line.alive.black || line.alive.white ? line.stones.black + line.stones.white : 0;
  };
  std::vector<WinLine> fullest;
  std::ranges::copy_if(lines, std::back_inserter(fullest),
                       [&](const WinLine& line) { return fullness(line) > 0; });
  std::ranges::stable_sort(fullest, std::greater{}, fullness);
  return fullest;
}

std::vector<Thread> line_threads(const std::vector<WinLine>& lines, Dialect dialect) {
  constexpr std::size_t kMostLines = 12;
  std::vector<Thread> threads;
  for (const WinLine& line : std::span(lines).first(std::min(lines.size(), kMostLines))) {
    if (!line.alive.black && !line.alive.white) threads.push_back({{line.span}, 0.3F});
    for (const Side side : kSides) {
      if (!line.alive[side]) continue;
      const float fullness =
          static_cast<float>(line.stones[side]) / static_cast<float>(line.span.length);
      threads.push_back({{line.span, tone_of(side, dialect)}, 0.6F + (1.6F * fullness)});
    }
  }
  return threads;
}

std::vector<Thread> foul_threads(const Board& board, const FoulSurvey& fouls) {
  std::vector<Thread> threads;
  for (const Judgement& foul : fouls.forbidden) {
    for (const LitLine& run : light_judgement(foul).lines) {
      Segment stones{foul.point, run.span.direction};
      for (const Point stone : board.find(Cell::Black, run.span))
        stones = stones.joined({stone, stones.direction});
      threads.push_back({{stones, run.tone}, 0.9F});
    }
  }
  return threads;
}

ThreatMarks threat_marks(const std::vector<Threat>& threats, Side mover, const Voice& say) {
  ThreatMarks marks;
  for (const Threat& threat : threats) {
    const Tone tone = threat.side == mover ? Tone::Attack : Tone::Defense;
    if (threat.move) {
      const bool is_shared = std::ranges::count(threats, threat.move, &Threat::move) > 1;
      const float apart = tone == Tone::Attack ? -0.22F : 0.22F;
      marks.tags.push_back({*threat.move, is_shared ? apart : 0,
                            badge_of(threat.kind, say.rules().connect), tone,
                            threat.kind > ThreatKind::Four});
    } else if (threat.lines.size() == 1) {
      const Segment& line = threat.lines.front();
      marks.lines.push_back({line, tone});
      // Between two rows of points, where it hides the least.
      const bool above = line.direction == Direction::Row || line.direction == Direction::Rising;
      marks.tags.push_back({line.last(), above ? -0.6F : 0.6F, say(threat.kind), tone, true});
    }
  }
  return marks;
}

}  // namespace stonelens::explain
