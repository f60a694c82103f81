#include "solver/plain_search.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "rules/fouls.hpp"
#include "solver/proof_checker.hpp"

namespace stonelens::test {
namespace {

class PlainSearch {
 public:
  explicit PlainSearch(const Position& position)
      : position_(position),
        attacker_(position.turn),
        defender_(opponent(position.turn)),
        points_(position.board.find(Cell::Empty)) {}

  bool vcf(int moves) {
    if (moves > 0 && can_win(attacker_)) return true;
    const auto wins = [&] {
      return can_win(attacker_) && !can_win(defender_) &&
             !some_move(defender_, [&] { return !vcf(moves == kAnyLength ? moves : moves - 1); });
    };
    return moves > 1 && some_attack(known_vcf_, wins);
  }

  bool vct() {
    const auto wins = [&] {
      return !can_win(defender_) && vcf(kAnyLength) &&
             !some_move(defender_, [&] { return !vct(); });
    };
    return vcf(kAnyLength) || some_attack(known_vct_, wins);
  }

 private:
  /// By the stones alone, which also tell how many moves are left.
  using Known = std::map<std::string, bool>;

  template <class Test>
  bool some_attack(Known& known, Test wins) {
    std::string stones;
    for (const Point point : points_) stones += static_cast<char>(position_.board[point]);
    if (const auto found = known.find(stones); found != known.end()) return found->second;
    return known[stones] = some_move(attacker_, wins);
  }

  bool can_win(Side side) const {
    return std::ranges::any_of(points_, [&](Point each) { return wins_at(position_, each, side); });
  }

  template <class Test>
  bool some_move(Side side, Test test) {
    return std::ranges::any_of(points_, [&](Point point) {
      if (!position_.board.is_empty(point) || foul_at(position_, point, side)) return false;
      position_.board.set(point, stone_of(side));
      const bool result = test();
      position_.board.set(point, Cell::Empty);
      return result;
    });
  }

  Position position_;
  Side attacker_;
  Side defender_;
  std::vector<Point> points_;
  Known known_vcf_;
  Known known_vct_;
};

}  // namespace

bool has_plain_vcf(const Position& position, int moves) {
  return PlainSearch(position).vcf(moves);
}

bool has_plain_vct(const Position& position) {
  return PlainSearch(position).vct();
}

}  // namespace stonelens::test
