#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "ai/roster.hpp"
#include "app/files/loading.hpp"
#include "explain/voice.hpp"
#include "rules/symmetry.hpp"

namespace stonelens::app {

/// What a click on the board does.
enum class Mode : std::uint8_t { Play, Ask, Edit, Mark };

/// The AIs to offer for a study: none under a former name, unless the study uses that.
std::vector<ai::SharedPlayer> offered_ais(const Header& header);

/// The open document at its cursor, and how the user is looking at it: what every part and every
/// panel is about.
class OpenStudy {
 public:
  OpenStudy() { update(); }

  /// Returns what was open.
  Loaded replace(Loaded loaded);
  /// Replays the line if the document has changed. Until then, `game` is the one from before.
  void update();

  Document& document() { return loaded_.document; }
  const Document& document() const { return loaded_.document; }
  /// With what the reading of its file had to say.
  const Loaded& loaded() const { return loaded_; }
  const Study& study() const { return document().study(); }
  const Tree& tree() const { return study().tree; }
  NodeId cursor() const { return study().cursor(); }

  const Game& game() const { return game_; }
  const Position& position() const { return game_.position(); }
  bool is_over() const { return game_.outcome().is_over(); }
  /// The position in which the last move was chosen. Empty if there was no such choice.
  const std::optional<Position>& before_last_move() const { return before_last_move_; }
  explain::Voice voice() const;

  /// The AIs that can play it, the usual one first.
  const std::vector<ai::SharedPlayer>& roster() const { return roster_; }
  /// The usual AI for a name that the roster does not have.
  const ai::SharedPlayer& find_ai(std::string_view name) const;
  /// The programs of the settings, as AIs. No name in a study ever finds one.
  const std::vector<ai::SharedPlayer>& bots() const { return bots_; }
  /// Returns the former ones.
  std::vector<ai::SharedPlayer> set_bots(std::vector<ai::SharedPlayer> bots) {
    return std::exchange(bots_, std::move(bots));
  }
  /// For a name that the user has just picked.
  const ai::SharedPlayer& find_ai_or_bot(std::string_view name) const;
  /// The bot stands in for the study's AIs, until another AI or study comes. Empty for none.
  void choose_bot(std::string name) {
    chosen_bot_ = std::move(name);
    guests_ = {};
  }
  /// Those who played the game that is shown, or null. Each explains its side, until the study or
  /// its AIs change. The study knows nothing of them, so they make no move by themselves.
  const PerSide<ai::SharedPlayer>& guests() const { return guests_; }
  void set_guests(PerSide<ai::SharedPlayer> guests) { guests_ = std::move(guests); }
  /// The AI that plays the side, or the one that advises the person who does.
  const ai::SharedPlayer& ai_for(Side side) const;
  const ai::SharedPlayer& shown_ai() const { return ai_for(position().turn); }
  /// The lesson's page at the cursor, in the Learn workspace. Null elsewhere.
  const Page* page() const;

  Workspace workspace() const { return workspace_; }
  void set_workspace(Workspace workspace) { workspace_ = workspace; }
  /// Another tab is shown.
  bool is_hidden() const { return is_hidden_; }
  void set_hidden(bool is_hidden) { is_hidden_ = is_hidden; }
  bool is_in_sight(Workspace workspace) const { return workspace == workspace_ && !is_hidden_; }
  Mode mode() const { return mode_; }
  void set_mode(Mode mode) {
    mode_ = mode;
    // The answer's ghosts would pass for stones.
    if (mode > Mode::Ask) chosen_point_.reset();
  }
  /// The point that the user asks about. A new position has none.
  std::optional<Point> chosen_point() const { return chosen_point_; }
  void choose_point(std::optional<Point> point);

  /// How the board is turned on the screen. The study knows nothing of it.
  Symmetry view() const { return view_; }
  void turn_view(Symmetry turn) { view_ = view_.then(turn); }

  /// What a part wants back after a restart. Empty text keeps nothing.
  std::string_view kept(Keepsake which) const {
    return loaded_.kept[static_cast<std::size_t>(which)];
  }
  void keep(Keepsake which, std::string text) {
    loaded_.kept[static_cast<std::size_t>(which)] = std::move(text);
  }

 private:
  Loaded loaded_;
  std::uint64_t replayed_view_ = 0;
  Game game_;
  std::optional<Position> before_last_move_;
  std::tuple<RuleSet, std::vector<std::string>> rostered_;
  /// With those under former names.
  std::vector<ai::SharedPlayer> all_ais_;
  std::vector<ai::SharedPlayer> roster_;
  std::vector<ai::SharedPlayer> bots_;
  std::string chosen_bot_;
  PerSide<ai::SharedPlayer> guests_;
  std::string studys_ai_;
  std::pair<std::string, std::string> studys_players_;
  Workspace workspace_ = Workspace::Explain;
  bool is_hidden_ = false;
  Mode mode_ = Mode::Play;
  std::optional<Point> chosen_point_;
  Symmetry view_;
};

}  // namespace stonelens::app
