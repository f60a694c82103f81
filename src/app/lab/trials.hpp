#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/part.hpp"
#include "coach/audit.hpp"
#include "coach/match.hpp"

namespace stonelens::app {

class Session;

struct MatchStanding {
  /// After each pair of games.
  std::vector<coach::Rating> ratings;
  /// Empty until the match has ended or was stopped.
  std::optional<Result<coach::MatchResult>> result;
};

struct AuditPlan {
  ai::SharedPlayer player;
  explain::Voice say;
  std::chrono::seconds time;
};

/// Tests of the AI that is shown, under the study's rules. They are about an AI and not a position,
/// so they outlast the study.
class Trials : Part {
 public:
  Trials(Services& services, OpenStudy& open);

  /// Against another AI, or against a program if one is given.
  void start_match(const std::string& opponent, const std::filesystem::path& program, int games);
  void start_audit(std::chrono::seconds time) {
    audit_.ask({open().shown_ai(), open().voice(), time});
  }
  /// A ladder's audit takes a moment only, so it follows each change unasked.
  void audit_ladder();
  void stop();

  const Query<coach::MatchPlan, MatchStanding>& match() const { return match_; }
  const Query<AuditPlan, coach::Audit>& audit() const { return audit_; }

 private:
  Query<coach::MatchPlan, MatchStanding> match_;
  Query<AuditPlan, coach::Audit> audit_;
};

/// Shows a game at its end, with each side explained by its player: in the open study if that has
/// unsaved work, and else as a new one.
void open_played_game(Session& session, const Game& game, const PerSide<coach::Entrant>& players,
                      const std::string& comment);
/// With the time that Analyze gives a search.
void start_audit(Session& session);
void open_match_game(Session& session, std::size_t index);
/// Opens a game of the audit on the position in which the AI went wrong.
void open_lost_game(Session& session, Side ai_side, std::size_t index);

}  // namespace stonelens::app
