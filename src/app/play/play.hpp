#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "app/analyze/engine_runner.hpp"
#include "app/explain/insight.hpp"
#include "app/part.hpp"

namespace stonelens::app {

class Session;

/// For each side, another's engine that plays it. Empty for a person or an AI of our own.
using Programs = PerSide<std::filesystem::path>;

/// Who has each side, and when an AI moves.
class Play : Part {
 public:
  /// What the other parts are doing.
  struct Distractions {
    bool is_predicting = false;
    bool is_stepping = false;
    bool is_loading = false;
    /// In a game of Play the AI never waits, and a program has no more than this for its move.
    std::optional<std::chrono::milliseconds> contest_time;

    friend bool operator==(const Distractions&, const Distractions&) = default;
  };

  using Part::Part;

  /// An AI moves by itself only right after a move, and only while nothing has changed since.
  void follow(Distractions distractions);
  /// Plays for the AI whose time has come, or for the program that has answered.
  void take_turn(const Thought* thought);

  /// A person's move for the side to move. No point is a pass.
  void move(std::optional<Point> point);
  /// The same, for an AI.
  void move_for_ai(std::optional<Point> point);
  /// Plays the decision, whoever has the side, unless a program has it: that one starts to think.
  void let_ai_move(const Thought* thought);
  void pause() { moves_at_.reset(); }
  /// Back to the person's last turn. Moves just played are undone; recorded ones stay in the study.
  void take_back();
  /// For as long as this study is open.
  void set_programs(Programs programs);
  /// Has the AI answer, if the side to move is its own.
  void invite_ai() { is_invited_ = true; }

  const Programs& programs() const { return programs_; }
  bool is_ai(Side side) const;
  /// Whether the AI will move without being asked.
  bool is_ai_playing() const;
  /// A program moves when it has answered, and not by the clock.
  Deadline deadline() const { return has_program() ? std::nullopt : moves_at_; }

 private:
  struct Situation {
    std::uint64_t view = 0;
    Workspace workspace{};
    Mode mode{};
    bool ai_waits = false;
    Distractions distractions;

    friend bool operator==(const Situation&, const Situation&) = default;
  };

  bool has_program() const { return !programs_[open().position().turn].empty(); }
  bool plays_a_person(Side side) const { return is_ai(side) && !is_ai(opponent(side)); }
  void make_move(std::optional<Point> point, bool as_reply);

  std::uint64_t document_ = 0;
  Programs programs_;
  Situation situation_;
  bool is_invited_ = false;
  /// The program gave no move, and is started again only when asked.
  bool has_failed_ = false;
  Deadline moves_at_;
  PerSide<EngineRunner> engines_{{executor(), Priority::Long}, {executor(), Priority::Long}};
};

void new_game(Session& session, const Header& header, const Programs& programs);
/// The best candidate of Analyze if there is one, and else as `Play::let_ai_move`.
void play_ai_move(Session& session);

}  // namespace stonelens::app
