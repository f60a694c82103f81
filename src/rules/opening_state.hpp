#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/result.hpp"
#include "rules/game.hpp"
#include "rules/procedure.hpp"

namespace stonelens {

/// A player, whatever color they hold. A starts as Black.
enum class OpeningSeat : std::uint8_t { A, B };

/// One thing that a player does in an opening.
struct OpeningAct {
  /// To pick an offer is to place its stone.
  enum class Kind : std::uint8_t { Stone, Stay, Swap, Branch, Declare, Offer };

  Kind kind = Kind::Stone;
  Point point;    ///< Placed or offered.
  int count = 0;  ///< Declared.

  friend bool operator==(const OpeningAct&, const OpeningAct&) = default;
};

/// How far a procedure has come. It knows the seats, where its game knows only colors.
class OpeningState {
 public:
  struct Done {
    OpeningSeat seat = OpeningSeat::A;
    OpeningAct act;

    friend bool operator==(const Done&, const Done&) = default;
  };

  /// How many fifth moves Black may yet have to show. Choosing its own counts as showing one.
  struct OfferCount {
    int least = 1;
    int most = 1;
  };

  OpeningState(const Procedure& procedure, const RuleSet& rules)
      : procedure_(&procedure), steps_(procedure.steps), game_(rules) {}

  /// It changes nothing if it fails, and says why the act is not allowed.
  Result<void> apply(const OpeningAct& act);
  /// Ends the procedure where it stands, for a game that went on without it.
  void abandon() { steps_ = {}; }

  const Procedure& procedure() const { return *procedure_; }
  const Game& game() const { return game_; }
  bool is_over() const { return steps_.empty(); }
  /// What is left unless someone takes the branch. The first is due.
  std::span<const Procedure::Step> steps() const { return steps_; }
  /// Who has the step that is due, or else the next move.
  OpeningSeat actor() const;
  Side side_of(OpeningSeat seat) const { return seat == black_ ? Side::Black : Side::White; }
  OpeningSeat holder_of(Side side) const;
  /// Whether the step that is due may place or offer a stone there.
  bool allows(Point point) const;
  std::vector<Point> allowed_points() const;
  const std::vector<Point>& offers() const { return offers_; }
  OfferCount offer_count() const;
  const std::vector<Done>& history() const { return history_; }

  friend bool operator==(const OpeningState& left, const OpeningState& right) {
    return left.procedure_ == right.procedure_ && left.history_ == right.history_ &&
           left.is_over() == right.is_over() && left.game_.position() == right.game_.position();
  }

 private:
  Result<void> check(const OpeningAct& act) const;
  Result<void> check_point(Point point) const;

  const Procedure* procedure_;
  std::span<const Procedure::Step> steps_;
  Game game_;
  OpeningSeat black_ = OpeningSeat::A;
  OpeningSeat last_placer_ = OpeningSeat::A;
  int declared_ = 0;
  std::vector<Point> offers_;
  std::vector<Done> history_;
};

}  // namespace stonelens
