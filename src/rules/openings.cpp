#include "rules/openings.hpp"

#include <algorithm>
#include <array>

#include "base/translation.hpp"
#include "rules/notation.hpp"
#include "rules/symmetry.hpp"

namespace stonelens {
namespace {

constexpr std::array<Opening, 26> kOpenings = {{
    {"D1", "h10", msg("Kansei").english, "寒星", msg("Cold Star").english},
    {"D2", "i10", msg("Keigetsu").english, "渓月", msg("Valley Moon").english},
    {"D3", "j10", msg("Sosei").english, "疎星", msg("Sparse Star").english},
    {"D4", "i9", msg("Kagetsu").english, "花月", msg("Flower Moon").english},
    {"D5", "j9", msg("Zangetsu").english, "残月", msg("Waning Moon").english},
    {"D6", "i8", msg("Ugetsu").english, "雨月", msg("Rain Moon").english},
    {"D7", "j8", msg("Kinsei").english, "金星", msg("Gold Star").english},
    {"D8", "h7", msg("Shogetsu").english, "松月", msg("Pine Moon").english},
    {"D9", "i7", msg("Kyugetsu").english, "丘月", msg("Hill Moon").english},
    {"D10", "j7", msg("Shingetsu").english, "新月", msg("New Moon").english},
    {"D11", "h6", msg("Zuisei").english, "瑞星", msg("Lucky Star").english},
    {"D12", "i6", msg("Sangetsu").english, "山月", msg("Mountain Moon").english},
    {"D13", "j6", msg("Yusei").english, "遊星", msg("Wandering Star").english},
    {"I1", "j10", msg("Chosei").english, "長星", msg("Long Star").english},
    {"I2", "j9", msg("Kyogetsu").english, "峡月", msg("Gorge Moon").english},
    {"I3", "j8", msg("Kosei").english, "恒星", msg("Fixed Star").english},
    {"I4", "j7", msg("Suigetsu").english, "水月", msg("Water Moon").english},
    {"I5", "j6", msg("Ryusei").english, "流星", msg("Shooting Star").english},
    {"I6", "i8", msg("Ungetsu").english, "雲月", msg("Cloud Moon").english},
    {"I7", "i7", msg("Hogetsu").english, "浦月", msg("Bay Moon").english},
    {"I8", "i6", msg("Rangetsu").english, "嵐月", msg("Storm Moon").english},
    {"I9", "h7", msg("Gingetsu").english, "銀月", msg("Silver Moon").english},
    {"I10", "h6", msg("Myojo").english, "明星", msg("Bright Star").english},
    {"I11", "g7", msg("Shagetsu").english, "斜月", msg("Slanting Moon").english},
    {"I12", "g6", msg("Meigetsu").english, "名月", msg("Famous Moon").english},
    {"I13", "f6", msg("Suisei").english, "彗星", msg("Comet").english},
}};

constexpr Size kRenjuBoard = {15, 15};

const Opening* classify(Point first, Point second, Point third, Size size) {
  if (size.width != size.height || size.width % 2 == 0 || first != size.center()) return nullptr;
  const int shift = kRenjuBoard.center().x - first.x;
  for (const Symmetry& symmetry : kSymmetries) {
    const auto name = [&](Point point) {
      const Point turned = symmetry(point, size);
      return to_string(Point(turned.x + shift, turned.y + shift), kRenjuBoard);
    };
    const std::string reply = name(second);
    if (reply != "h9" && reply != "i9") continue;
    const char family = reply == "h9" ? 'D' : 'I';
    const std::string move = name(third);
    for (const Opening& opening : kOpenings) {
      if (opening.code.front() == family && opening.third == move) return &opening;
    }
  }
  return nullptr;
}

}  // namespace

std::span<const Opening> all_openings() {
  return kOpenings;
}

const Opening* find_opening(std::span<const Move> moves, Size size) {
  if (moves.size() < 3 || size.width < kFive) return nullptr;
  std::array<Point, 3> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const std::optional<Point>& point = moves[i].point;
    if (!point || moves[i].side != kSides[i % 2]) return nullptr;
    points[i] = *point;
  }
  return classify(points[0], points[1], points[2], size);
}

const Opening* find_opening(const Game& game) {
  const Board& board = game.position().board;
  const Size size = board.size();
  auto black = board.find(Cell::Black);
  const auto white = board.find(Cell::White);
  const auto played = game.moves_since_set_up();
  const auto stones =
      std::ranges::count_if(played, [](const Move& move) { return move.point.has_value(); });
  if (stones == std::ssize(black) + std::ssize(white)) return find_opening(played, size);
  if (black.size() != 2 || white.size() != 1 || size.width < kFive) return nullptr;
  if (black[1] == size.center()) std::swap(black[0], black[1]);
  return classify(black[0], white[0], black[1], size);
}

}  // namespace stonelens
