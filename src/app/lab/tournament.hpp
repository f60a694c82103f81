#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <tuple>
#include <vector>

#include "app/part.hpp"
#include "coach/field.hpp"
#include "coach/tournament.hpp"

namespace stonelens::app {

class Session;

/// A round robin of bots and AIs, under the study's rules. It outlasts the study.
class Tournament : Part {
 public:
  Tournament(Services& services, OpenStudy& open);

  void follow();

  /// A folder or a file. One that was added before is read again.
  void add_place(const std::filesystem::path& place);
  /// An AI of the study, or a bot of the settings.
  void add_ai(const std::string& name);
  /// By its place in the field.
  void remove(std::size_t index);
  void clear();
  /// `games` is for each pair, and `time` for a program's move.
  void start(int games, std::chrono::milliseconds time);
  void stop() { rounds_.stop(); }

  /// Who would play if it were started now.
  const coach::Field& field() const { return field_; }
  bool is_reading() const { return reading_.is_running(); }
  const Query<coach::TournamentPlan, coach::TournamentResult>& rounds() const { return rounds_; }
  bool is_running() const { return rounds_.is_running() || is_reading(); }

 private:
  void refit();

  std::vector<std::filesystem::path> places_;
  std::vector<std::string> ais_;
  std::vector<std::string> removed_sources_;
  coach::Field field_;
  /// What the field was made for.
  std::tuple<RuleSet, std::vector<ai::SharedPlayer>, bool> fitted_for_;
  Query<std::vector<std::filesystem::path>, coach::Field> reading_;
  Query<coach::TournamentPlan, coach::TournamentResult> rounds_;
};

void open_tournament_game(Session& session, std::size_t index);
void export_tournament(Session& session, const std::filesystem::path& path);

}  // namespace stonelens::app
