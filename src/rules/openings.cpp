#include "rules/openings.hpp"

#include <algorithm>
#include <array>

#include "rules/notation.hpp"
#include "rules/symmetry.hpp"

namespace stonelens {
namespace {

constexpr std::array<Opening, 26> kOpenings = {{
    {"D1", "h10", "Kansei", "寒星", "Cold Star"},
    {"D2", "i10", "Keigetsu", "渓月", "Valley Moon"},
    {"D3", "j10", "Sosei", "疎星", "Sparse Star"},
    {"D4", "i9", "Kagetsu", "花月", "Flower Moon"},
    {"D5", "j9", "Zangetsu", "残月", "Waning Moon"},
    {"D6", "i8", "Ugetsu", "雨月", "Rain Moon"},
    {"D7", "j8", "Kinsei", "金星", "Gold Star"},
    {"D8", "h7", "Shogetsu", "松月", "Pine Moon"},
    {"D9", "i7", "Kyugetsu", "丘月", "Hill Moon"},
    {"D10", "j7", "Shingetsu", "新月", "New Moon"},
    {"D11", "h6", "Zuisei", "瑞星", "Lucky Star"},
    {"D12", "i6", "Sangetsu", "山月", "Mountain Moon"},
    {"D13", "j6", "Yusei", "遊星", "Wandering Star"},
    {"I1", "j10", "Chosei", "長星", "Long Star"},
    {"I2", "j9", "Kyogetsu", "峡月", "Gorge Moon"},
    {"I3", "j8", "Kosei", "恒星", "Fixed Star"},
    {"I4", "j7", "Suigetsu", "水月", "Water Moon"},
    {"I5", "j6", "Ryusei", "流星", "Shooting Star"},
    {"I6", "i8", "Ungetsu", "雲月", "Cloud Moon"},
    {"I7", "i7", "Hogetsu", "浦月", "Bay Moon"},
    {"I8", "i6", "Rangetsu", "嵐月", "Storm Moon"},
    {"I9", "h7", "Gingetsu", "銀月", "Silver Moon"},
    {"I10", "h6", "Myojo", "明星", "Bright Star"},
    {"I11", "g7", "Shagetsu", "斜月", "Slanting Moon"},
    {"I12", "g6", "Meigetsu", "名月", "Famous Moon"},
    {"I13", "f6", "Suisei", "彗星", "Comet"},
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
