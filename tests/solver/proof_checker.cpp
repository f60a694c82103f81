#include "solver/proof_checker.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "rules/fouls.hpp"
#include "rules/notation.hpp"
#include "rules/run.hpp"

namespace stonelens::test {
namespace {

using solver::Proof;
using solver::WinKind;

/// A point and a line in which a stone may make a five.
struct Lead {
  Point point;
  Direction direction = Direction::Row;
};

bool makes_five(const Position& position, Lead lead, Side side) {
  return position.board.is_empty(lead.point) &&
         is_winning(run_through(position.board, lead.point, side, lead.direction), side,
                    position.rules);
}

class Checker {
 public:
  explicit Checker(const Proof& proof)
      : attacks_(proof.attacks()),
        position_(proof.position()),
        attacker_(position_.turn),
        defender_(opponent(attacker_)),
        points_(position_.rules.size.points()) {
    for (const Point point : points_) {
      for (const Direction direction : kDirections) {
        for (const Side side : kSides) note({point, direction}, side);
      }
    }
  }

  /// With the attacker to move. After a failure, the moves that led to it stay on the board.
  bool wins(std::optional<std::uint32_t> index, WinKind kind) {
    if (can_win(attacker_)) return true;
    if (!index || *index >= attacks_.size()) return fail("there is no answer");
    if (kind == WinKind::Vct && !seen_.emplace(*index, stones()).second) return true;
    const Proof::Attack& attack = attacks_[*index];
    if (!is_legal(attack.point, attacker_)) return fail("the answer is illegal");
    return with_stone(attack.point, attacker_, [&] { return beats_every_defense(attack, kind); });
  }

  std::string fault() const { return fault_; }

 private:
  bool beats_every_defense(const Proof::Attack& attack, WinKind kind) {
    if (can_win(defender_)) return fail("the defender makes a five");
    const bool is_four = can_win(attacker_);
    if (!is_four && kind == WinKind::Vcf) return fail("the move is no four");
    // Winning by fours after a pass is what makes the move a threat.
    if (!wins(attack.otherwise, WinKind::Vcf)) return false;
    return std::ranges::all_of(points_, [&](Point defense) {
      if (!position_.board.is_empty(defense) || (is_four && leaves_five(defense))) return true;
      if (!is_legal(defense, defender_)) return true;
      const auto reply = std::ranges::find(attack.replies, defense, &Proof::Reply::defense);
      return with_stone(defense, defender_, [&] {
        return reply != attack.replies.end() ? wins(reply->attack, kind)
                                             : wins(attack.otherwise, WinKind::Vcf);
      });
    });
  }

  bool leaves_five(Point defense) {
    position_.board.set(defense, stone_of(defender_));
    const bool result = can_win(attacker_);
    position_.board.set(defense, Cell::Empty);
    return result;
  }

  /// A new five can only lie next to the run of the new stone.
  template <class Check>
  bool with_stone(Point point, Side side, Check check) {
    const std::size_t known = leads_[side].size();
    position_.board.set(point, stone_of(side));
    path_.push_back(point);
    for (const Direction direction : kDirections) {
      const Segment run = run_through(position_.board, point, side, direction).span;
      note({run.before(), direction}, side);
      note({run.after(), direction}, side);
    }
    if (!check()) return false;
    path_.pop_back();
    position_.board.set(point, Cell::Empty);
    leads_[side].resize(known);
    return true;
  }

  void note(Lead lead, Side side) {
    if (makes_five(position_, lead, side)) leads_[side].push_back(lead);
  }

  bool can_win(Side side) const {
    // Only the casual rule puts a foul before a five, and judging is slow.
    return std::ranges::any_of(leads_[side], [&](Lead lead) {
      return makes_five(position_, lead, side) &&
             (position_.rules.rule != Rule::Casual || is_legal(lead.point, side));
    });
  }

  bool is_legal(Point point, Side side) const {
    return position_.board.is_empty(point) && !foul_at(position_, point, side);
  }

  std::string stones() const {
    std::string text;
    for (const Point point : points_) text += static_cast<char>(position_.board[point]);
    return text;
  }

  bool fail(const std::string& why) {
    fault_ = why + " after [" + to_string(path_, position_.rules.size) + "]";
    return false;
  }

  std::span<const Proof::Attack> attacks_;
  Position position_;
  Side attacker_;
  Side defender_;
  std::vector<Point> points_;
  std::vector<Point> path_;
  PerSide<std::vector<Lead>> leads_;
  std::set<std::pair<std::uint32_t, std::string>> seen_;
  std::string fault_;
};

}  // namespace

bool wins_at(const Position& position, Point point, Side side) {
  const auto is_five = [&](Direction way) { return makes_five(position, {point, way}, side); };
  return std::ranges::any_of(kDirections, is_five) && !foul_at(position, point, side);
}

testing::AssertionResult is_sound(const Proof& proof, WinKind kind) {
  Checker checker(proof);
  if (checker.wins(static_cast<std::uint32_t>(proof.attacks().size() - 1), kind)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << checker.fault();
}

}  // namespace stonelens::test
