#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "ai/mcts_result.hpp"
#include "ai/reported.hpp"
#include "ai/search_result.hpp"
#include "engine/combination.hpp"
#include "rules/judgement.hpp"
#include "rules/threats.hpp"
#include "solver/perfect.hpp"

namespace stonelens::ai {

/// Attack is what the mover's stone would make; defense is what the opponent's would.
enum class Role : std::uint8_t { Attack, Defense, Bonus };

/// Why a term is worth what it is.
namespace cause {

struct Line {
  int marks = 0;
  bool alive = false;
};

struct Run {
  int open_ends = 0;
};

struct Shape {
  ShapeKind kind = ShapeKind::None;
};

struct Fork {
  ThreatKind kind = ThreatKind::DoubleThree;
};

/// White's four, which Black may not block.
struct Trap {
  Point block;
  FoulKind foul = FoulKind::DoubleThree;
};

/// Black may not play here, so there is nothing to defend against.
struct Barred {
  FoulKind foul = FoulKind::DoubleThree;
};

/// A term that needs no more words than its name, which must outlive it.
struct Named {
  std::string_view name;
};

/// What minimax found below the move.
struct BackedUp {
  SearchValue value;
  ValueScale scale;
};

/// What perfect play makes of the move. Empty if the search ended first.
struct Solved {
  std::optional<solver::Worth> worth;
};

/// One direction, as the engine grades it.
struct Graded {
  engine::LineShape shape = engine::LineShape::Dead;
};

/// The engine's weights for each two of the four shapes, together.
struct Crossings {
  engine::ShapeSet shapes{};
};

/// What the engine's network makes of the point's 3x3 block.
struct Surroundings {};

/// The score of a win, which the engine takes instead of its evaluation.
struct Decisive {
  int plies = 0;
};

/// The beads of `menace`. A move that mirrors another has none of its own.
struct Boxed {
  int at_first = 0;
  std::optional<Point> mirror_of;
};

}  // namespace cause

using Cause = std::variant<cause::BackedUp, cause::Line, cause::Run, cause::Shape, cause::Fork,
                           cause::Trap, cause::Barred, cause::Named, cause::Solved, cause::Graded,
                           cause::Crossings, cause::Decisive, cause::Reported, cause::Sampled,
                           cause::Boxed, cause::Surroundings>;

struct Term {
  Role role = Role::Attack;
  int value = 0;
  /// The stones behind it. Empty for a term about the point as a whole.
  std::optional<Segment> span;
  Cause cause;
};

/// The scores of one empty point. They change only through `add`, so each is the sum of its terms.
class CellScore {
 public:
  explicit CellScore(Point point, std::optional<FoulKind> foul = {}) : point_(point), foul_(foul) {
    terms_.reserve(2 * kDirections.size());
  }

  void add(const Term& term) {
    terms_.push_back(term);
    sums_[static_cast<std::size_t>(term.role)] += term.value;
  }

  Point point() const { return point_; }
  /// Why the mover may not play here.
  std::optional<FoulKind> foul() const { return foul_; }
  const std::vector<Term>& terms() const { return terms_; }

  int sum(Role role) const { return sums_[static_cast<std::size_t>(role)]; }
  int attack() const { return sum(Role::Attack); }
  int defense() const { return sum(Role::Defense); }
  int total() const { return attack() + defense() + sum(Role::Bonus); }

  /// The first term with a cause of this type, or null.
  template <class Kind>
  const Term* find(Role role) const {
    for (const Term& term : terms_) {
      if (term.role == role && std::holds_alternative<Kind>(term.cause)) return &term;
    }
    return nullptr;
  }

 private:
  Point point_;
  std::optional<FoulKind> foul_;
  std::array<int, 3> sums_{};
  std::vector<Term> terms_;
};

constexpr Side side_in(Role role, Side mover) {
  return role == Role::Defense ? opponent(mover) : mover;
}

}  // namespace stonelens::ai
