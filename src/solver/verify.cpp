#include "solver/verify.hpp"

#include <algorithm>
#include <bitset>
#include <random>
#include <set>

#include "base/yield.hpp"
#include "rules/fouls.hpp"
#include "rules/game.hpp"
#include "rules/run.hpp"
#include "rules/win_lines.hpp"

namespace stonelens::solver {
namespace {

constexpr std::size_t kCells = std::size_t{kMaxSide} * kMaxSide;

std::size_t cell_of(Point point) {
  return (point.y * kMaxSide) + point.x;
}

/// A position that counts the stones in each of its lines of five points.
class CountedBoard {
 public:
  using Hash = std::pair<std::uint64_t, std::uint64_t>;

  explicit CountedBoard(const Position& position)
      : position_(position.rules), through_(kCells), keys_(2 * kCells) {
    for (const WinLine& line : win_lines(position_)) {
      for (int i = 0; i < kFive; ++i) through_[cell_of(line.span[i])].push_back(lines_.size());
      lines_.push_back({line.span});
    }
    std::mt19937_64 random(1);
    for (Hash& key : keys_) key = {random(), random()};
    for (const Side side : kSides) {
      for (const Point point : position.board.find(stone_of(side))) place(point, side);
    }
  }

  const Position& position() const { return position_; }
  Hash hash() const { return hash_; }

  void place(Point point, Side side) {
    position_.board.set(point, stone_of(side));
    placed_.push_back({point, side, full_[side].size()});
    toggle(point, side);
    for (const std::size_t index : through_[cell_of(point)]) {
      Line& line = lines_[index];
      if (++line.stones[side] == kFive - 2 && line.stones[opponent(side)] == 0)
        full_[side].push_back(index);
    }
  }

  void take_back() {
    const auto [point, side, known] = placed_.back();
    placed_.pop_back();
    position_.board.set(point, Cell::Empty);
    toggle(point, side);
    for (const std::size_t index : through_[cell_of(point)]) --lines_[index].stones[side];
    full_[side].resize(known);
  }

  /// Visits the empty points of the lines that hold just so many stones, 3 or 4, all the side's.
  void for_gaps(Side side, int stones, auto visit) const {
    for (const std::size_t index : full_[side]) {
      const Line& line = lines_[index];
      if (line.stones[side] != stones || line.stones[opponent(side)] != 0) continue;
      for (int i = 0; i < kFive; ++i) {
        if (position_.board.is_empty(line.span[i])) visit(line.span[i]);
      }
    }
  }

  /// In how many directions, besides that of its four, the side's stone on the point is one of at
  /// least three in a line.
  int possible_threes(Point point, Side side) const {
    std::array<int, kDirections.size()> most{};
    for (const std::size_t index : through_[cell_of(point)]) {
      const Line& line = lines_[index];
      int& count = most[static_cast<std::size_t>(line.span.direction)];
      if (line.stones[opponent(side)] == 0) count = std::max(count, line.stones[side]);
    }
    return static_cast<int>(std::ranges::count_if(most, [](int count) { return count >= 3; })) - 1;
  }

 private:
  struct Line {
    Segment span;
    PerSide<int> stones;
  };
  struct Placed {
    Point point;
    Side side;
    std::size_t full_before;
  };

  void toggle(Point point, Side side) {
    const Hash& key = keys_[(2 * cell_of(point)) + static_cast<std::size_t>(side)];
    hash_ = {hash_.first ^ key.first, hash_.second ^ key.second};
  }

  Position position_;
  std::vector<Line> lines_;
  std::vector<std::vector<std::size_t>> through_;
  /// The lines that have had three stones of the side alone.
  PerSide<std::vector<std::size_t>> full_;
  std::vector<Placed> placed_;
  std::vector<Hash> keys_;
  Hash hash_;
};

class Verifier {
 public:
  explicit Verifier(const Proof& proof, std::stop_token stop = {})
      : stop_(std::move(stop)),
        attacks_(proof.attacks()),
        board_(proof.position()),
        attacker_(proof.position().turn),
        defender_(opponent(attacker_)),
        points_(proof.position().rules.size.points()),
        is_plain_(traits(proof.position().rules.rule).blocked_five_wins &&
                  traits(proof.position().rules.rule).fouls != FoulRule::Casual) {}

  std::optional<Gap> run() && {
    Zone zone;
    if (wins(attacks_.size() - 1, zone)) return std::nullopt;
    return Gap{kind_, std::move(moves_)};
  }

 private:
  /// One more stone of the defender outside it leaves the win as it is. A win by fours needs only
  /// its own points, and that the defender has no five at any turn. Any other needs every point.
  using Zone = std::bitset<kCells>;

  const Position& position() const { return board_.position(); }
  bool is_legal(Point point, Side side) const {
    return position().board.is_empty(point) && !foul_at(position(), point, side);
  }

  std::optional<Point> five_of(Side side) const {
    std::optional<Point> five;
    board_.for_gaps(side, kFive - 1, [&](Point point) {
      // Only the casual rule puts a foul before a five.
      if (!five && completes_a_line(position(), point, side) &&
          (is_plain_ || is_legal(point, side)))
        five = point;
    });
    return five;
  }

  bool fail(Gap::Kind kind) {
    kind_ = kind;
    return false;
  }

  /// After a failure the moves that led to it stay.
  bool after(const Move& move, auto check) {
    moves_.push_back(move);
    if (move.point) board_.place(*move.point, move.side);
    if (!check()) return false;
    if (move.point) board_.take_back();
    moves_.pop_back();
    return true;
  }

  /// With the attacker to move.
  bool wins(std::optional<std::size_t> index, Zone& zone) {
    if (!is_plain_) zone.set();
    if (const auto five = five_of(attacker_)) {
      zone.set(cell_of(*five));
      return true;
    }
    if (!index || *index >= attacks_.size()) return fail(Gap::Kind::NoAnswer);
    const Point point = attacks_[*index].point;
    if (!is_legal(point, attacker_)) {
      moves_.push_back({attacker_, point});
      return fail(Gap::Kind::IllegalMove);
    }
    return after({attacker_, point}, [&] {
      if (const auto five = five_of(defender_)) {
        moves_.push_back({defender_, five});
        return fail(Gap::Kind::DefenderWins);
      }
      if (const auto five = five_of(attacker_); five && is_plain_)
        return beats_the_block(attacks_[*index], *five, zone);
      zone.set();
      return beats_every_reply(*index);
    });
  }

  bool answers(const Proof::Attack& attack, Point defense, Zone& zone) {
    const auto reply = std::ranges::find(attack.replies, defense, &Proof::Reply::defense);
    return after({defender_, defense}, [&] {
      return wins(reply == attack.replies.end() ? attack.otherwise : reply->attack, zone);
    });
  }

  bool beats_the_block(const Proof::Attack& four, Point five, Zone& zone) {
    zone.set(cell_of(four.point)).set(cell_of(five));
    board_.for_gaps(defender_, kFive - 2, [&](Point point) { zone.set(cell_of(point)); });
    // A stone anywhere may make a false three real, or lift a foul.
    const bool has_fouls = attacker_ == Side::Black && position().rules.has_fouls();
    if (has_fouls && board_.possible_threes(four.point, attacker_) > 1) zone.set();
    if (is_legal(five, defender_)) return answers(four, five, zone);
    zone.set();
    return true;
  }

  bool beats_every_reply(std::size_t index) {
    if (should_stop(stop_)) return false;
    if (beaten_.contains({board_.hash(), index})) return true;
    const Proof::Attack& attack = attacks_[index];
    Zone zone;
    if (!after({defender_, std::nullopt}, [&] { return wins(attack.otherwise, zone); }))
      return false;
    for (const Proof::Reply& reply : attack.replies) zone.set(cell_of(reply.defense));
    for (const Point defense : points_) {
      Zone unused;
      if (zone[cell_of(defense)] && is_legal(defense, defender_) &&
          !answers(attack, defense, unused))
        return false;
    }
    // Forgetting costs only time.
    constexpr std::size_t kMostRemembered = 2'000'000;
    if (beaten_.size() == kMostRemembered) beaten_.clear();
    beaten_.emplace(board_.hash(), index);
    return true;
  }

  std::stop_token stop_;
  std::span<const Proof::Attack> attacks_;
  CountedBoard board_;
  Side attacker_;
  Side defender_;
  std::vector<Point> points_;
  /// A five is stopped only on its own point.
  bool is_plain_;
  std::set<std::pair<CountedBoard::Hash, std::size_t>> beaten_;
  std::vector<Move> moves_;
  Gap::Kind kind_ = Gap::Kind::NoAnswer;
};

}  // namespace

std::optional<Gap> verify(const Proof& proof) {
  if (outcome_of(proof.position()).is_over()) return Gap{Gap::Kind::GameIsOver};
  return Verifier(proof).run();
}

bool is_verified(const Proof& proof, const std::stop_token& stop) {
  return !outcome_of(proof.position()).is_over() && !Verifier(proof, stop).run();
}

}  // namespace stonelens::solver
