#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/part.hpp"
#include "app/play/game_clock.hpp"
#include "app/play/opening_play.hpp"
#include "app/work/query.hpp"

namespace stonelens::app {

class Session;

/// Who has the other side. With neither, a second person does.
struct Opponent {
  std::string ai;
  std::filesystem::path program;

  bool is_person() const { return ai.empty() && program.empty(); }
  friend bool operator==(const Opponent&, const Opponent&) = default;
};

enum class Ending : std::uint8_t { OnTheBoard, Resignation, Time, Agreement };

struct Conclusion {
  std::optional<Side> winner;
  Ending how = Ending::OnTheBoard;
  std::optional<int> rating_change;
};

/// A game in the Play workspace: its clock, its end and what that does to the user's rating. The
/// moves are the open study's, which the other workspaces show as any other.
class Contest : Part {
 public:
  struct Terms {
    Opponent opponent;
    Side user = Side::Black;  ///< As the game began.
    bool allows_take_back = true;
  };

  Contest(Services& services, OpenStudy& open);

  /// It may move the cursor. The clock runs only while the game is in sight.
  void follow(bool is_interrupted);

  /// On the study that has just been opened.
  void begin(Terms terms);
  /// For a person, in the opening.
  void choose_point(Point point) { opening_.choose_point(point); }
  void act_in_opening(OpeningAct act) { opening_.act(act); }
  void resign();
  /// The AI gives up, if it is to move in this game.
  void take_resignation();
  void offer_draw();
  /// Back to the user's last turn.
  void take_back();
  /// Back to the choice of a game.
  void leave();

  /// Empty before a game has begun.
  const std::optional<Terms>& terms() const { return terms_; }
  const std::optional<Conclusion>& conclusion() const { return conclusion_; }
  bool is_running() const { return terms_ && !conclusion_; }
  /// Whether a move on the board would be a move of the game.
  bool takes_move() const { return is_running() && open().cursor() == last_; }
  bool can_take_back() const { return take_back_target() != NodeId::None; }
  /// It is against a rated AI, with no move taken back and no look into another workspace or tab.
  bool is_rated() const;
  bool is_weighing_draw() const { return draw_.is_running(); }
  /// The end of the game's line.
  NodeId last() const { return last_; }
  /// The side that the user holds now.
  Side user() const;
  /// The side of the player who is to act, who in an opening may place the other's stone.
  Side turn() const;
  /// Empty if the game has no opening procedure.
  const std::optional<OpeningState>& opening() const { return opening_.state(); }
  bool is_opening() const { return is_running() && opening_.is_running(); }
  bool awaits_opponent() const { return !terms_->opponent.is_person() && turn() != user(); }
  const GameClock& clock() const { return clock_; }
  /// What a program may spend on the move that is due. Empty if none is.
  std::optional<GameClock::Time> time_for_move() const;
  Deadline deadline() const { return clock_.next_tick(services().now); }

 private:
  void restore();
  void forget();
  void keep();
  void follow_moves();
  OpeningSeat user_seat() const;
  void conclude(std::optional<Side> winner, Ending how);
  NodeId take_back_target() const;

  std::uint64_t document_ = 0;
  std::uint64_t revision_ = 0;
  std::optional<Terms> terms_;
  std::optional<Conclusion> conclusion_;
  NodeId last_ = NodeId::Root;
  Position position_;
  GameClock clock_;
  OpeningPlay opening_;
  bool was_helped_ = false;
  /// Whether the side would take a draw in that position.
  Query<std::pair<Position, Side>, bool> draw_;
};

/// With the open study's rules, and the side and the clock of the settings. `first` is the user's
/// first move, if that has been chosen already.
void start_contest(Session& session, const Opponent& opponent, std::optional<Point> first);
/// The same opponent, with the sides exchanged.
void rematch(Session& session);
void review_contest(Session& session);
/// In Explain, on the position before it.
void explain_move(Session& session, NodeId move);

}  // namespace stonelens::app
