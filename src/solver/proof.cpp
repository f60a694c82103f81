#include "solver/proof.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

#include "rules/fouls.hpp"
#include "rules/game.hpp"
#include "rules/run.hpp"

namespace stonelens::solver {
namespace {

bool wins_at(const Position& position, Point point, Side side) {
  return completes_a_line(position, point, side) && !foul_at(position, point, side);
}

/// A game that follows a proof.
class Walk {
 public:
  explicit Walk(const Proof& proof)
      : attacks_(proof.attacks()),
        attacker_(proof.position().turn),
        attack_(&attacks_.back()),
        game_(Game::from(proof.position())) {}

  bool is_over() const { return game_.outcome().is_over(); }
  const std::vector<Move>& moves() const { return game_.moves(); }

  /// False if a move leaves the proof.
  bool follow(std::span<const Move> moves) {
    return std::ranges::all_of(moves, [this](const Move& move) { return play(move); });
  }

  /// False if the proof has a gap.
  bool finish() {
    while (!is_over()) {
      if (!play({position().turn, attacker_to_move() ? attack() : most_stubborn()})) return false;
    }
    return true;
  }

  std::vector<Point> defenses() const {
    std::vector<Point> points;
    if (is_over() || attacker_to_move() || attack_ == nullptr) return points;
    for (const Proof::Reply& reply : attack_->replies) {
      // An earlier move that the proof did not need to name may have taken or barred the point.
      if (may_defend(reply.defense)) points.push_back(reply.defense);
    }
    return points;
  }

 private:
  const Position& position() const { return game_.position(); }
  bool attacker_to_move() const { return position().turn == attacker_; }
  bool may_defend(Point point) const {
    return position().board.is_empty(point) && !foul_at(position(), point, opponent(attacker_));
  }

  std::vector<Point> fives() const {
    std::vector<Point> points = position().board.find(Cell::Empty);
    std::erase_if(points, [this](Point point) { return !wins_at(position(), point, attacker_); });
    return points;
  }

  std::optional<Point> attack() const {
    if (const std::vector<Point> points = fives(); !points.empty()) return points.front();
    return attack_ == nullptr ? std::nullopt : std::optional(attack_->point);
  }

  std::optional<Point> most_stubborn() const {
    if (const std::vector<Point> points = defenses(); !points.empty()) return points.front();
    // Nothing helps. Block a five, by a foul if need be; or else play anywhere.
    const std::vector<Point> blocks = fives();
    for (const Point point : blocks.empty() ? position().board.find(Cell::Empty) : blocks) {
      if (may_defend(point)) return point;
    }
    return blocks.empty() ? std::nullopt : std::optional(blocks.front());
  }

  const Proof::Attack* answer_to(std::optional<Point> defense) const {
    if (attack_ == nullptr) return nullptr;
    for (const Proof::Reply& reply : attack_->replies) {
      if (reply.defense == defense) return &attacks_[reply.attack];
    }
    return attack_->otherwise ? &attacks_[*attack_->otherwise] : nullptr;
  }

  bool play(const Move& move) {
    if (is_over() || move.side != position().turn) return false;
    if (move.point && !position().board.is_empty(*move.point)) return false;
    if (!attacker_to_move()) {
      attack_ = answer_to(move.point);
    } else if (!move.point ||
               (!wins_at(position(), *move.point, attacker_) && move.point != attack())) {
      return false;
    }
    game_.play(move);
    return true;
  }

  std::span<const Proof::Attack> attacks_;
  Side attacker_;
  /// The attack that is due or was just played. Null once only the five is left.
  const Proof::Attack* attack_;
  Game game_;
};

}  // namespace

Proof::Proof(const Position& position, std::vector<Attack> attacks)
    : start_(std::make_shared<Start>(position)),
      attacks_(std::make_shared<const std::vector<Attack>>(std::move(attacks))) {
  assert(!attacks_->empty());
}

Proof Proof::from(const Position& position) const {
  Proof moved = *this;
  moved.start_ = std::make_shared<Start>(position);
  return moved;
}

std::vector<Move> Proof::main_line() const {
  std::call_once(start_->once,
                 [this] { start_->main_line = continuation({}).value_or(std::vector<Move>()); });
  return start_->main_line;
}

std::optional<std::vector<Move>> Proof::continuation(std::span<const Move> played) const {
  Walk walk(*this);
  if (!walk.follow(played) || !walk.finish()) return std::nullopt;
  return std::vector(walk.moves().begin() + std::ssize(played), walk.moves().end());
}

std::vector<Point> Proof::main_defenses(std::span<const Move> played) const {
  Walk walk(*this);
  return walk.follow(played) ? walk.defenses() : std::vector<Point>{};
}

std::vector<std::vector<Move>> Proof::variations(std::size_t most) const {
  std::vector<std::vector<Move>> lines;
  std::multimap<std::size_t, std::vector<Move>> starts = {{0, {}}};
  while (!starts.empty() && lines.size() < most) {
    const std::vector<Move> start = std::move(starts.extract(starts.begin()).mapped());
    Walk whole(*this);
    if (!whole.follow(start) || !whole.finish()) continue;
    lines.push_back(whole.moves());

    Walk walk(*this);
    walk.follow(start);
    for (const Move& move : std::span(lines.back()).subspan(start.size())) {
      for (const Point defense : walk.defenses()) {
        if (defense == move.point) continue;
        std::vector<Move> branch = walk.moves();
        branch.push_back({move.side, defense});
        starts.emplace(branch.size(), branch);
      }
      walk.follow({&move, 1});
    }
  }
  return lines;
}

}  // namespace stonelens::solver
