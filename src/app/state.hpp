#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>

#include "app/analysis.hpp"
#include "app/command.hpp"
#include "app/document.hpp"
#include "app/environment.hpp"
#include "app/insight.hpp"
#include "app/job.hpp"
#include "app/loading.hpp"
#include "app/notices.hpp"
#include "app/recovery.hpp"
#include "app/settings.hpp"

namespace stonelens::app {

/// The same board and study, with other panels.
enum class Workspace : std::uint8_t { Explain, Analyze };

/// What a click on the board does.
enum class Mode : std::uint8_t { Play, Edit, Mark };

/// Questions that block, because the wrong guess would lose work. `then` is what the user was about
/// to do.
namespace prompt {

struct Unsaved {
  Command then;
};

struct SavePath {
  std::optional<Command> then;
};

struct Overwrite {
  std::string question;
  Command confirmed;
};

}  // namespace prompt

using Prompt = std::variant<std::monostate, prompt::Unsaved, prompt::SavePath, prompt::Overwrite>;

/// Where the user is among the steps of the decision.
struct Stepper {
  std::optional<int> step;                     ///< Nothing shows the finished decision.
  std::optional<Clock::time_point> next_step;  ///< Set while it plays by itself.
};

struct Loading {
  std::filesystem::path path;
  std::shared_ptr<std::atomic<float>> progress;
  Job<Result<Loaded>> job;
};

struct State {
  explicit State(Environment world)
      : environment(std::move(world)), recovery(environment), analysis(environment.wake) {}

  Environment environment;
  Clock::time_point now;
  Settings settings;
  Notices notices;
  Prompt prompt;
  bool quit = false;

  Document document;
  /// Every guess and warning from reading the document's file.
  std::vector<std::string> reading_report;
  bool offers_game_list = false;
  Recovery recovery;
  Loading loading;

  /// The line to the cursor, replayed.
  Game game;
  /// Nothing while it is being worked out.
  std::optional<Insight> insight;

  /// What a short search has proven against the AI's move. It comes after the insight.
  std::optional<explain::Statement> flag;

  Analysis analysis;
  SearchOptions search_options;
  /// The moves tried in the forced win's proof, ending with the attacker's. Empty outside a walk.
  std::vector<Move> walk;

  Workspace workspace = Workspace::Explain;
  Mode mode = Mode::Play;
  Stepper stepper;
  std::optional<Point> chosen_point;
  std::optional<Point> coin;
  std::string rival_ai;
  /// When the AI will move, if it is its turn. Going back or editing clears it.
  std::optional<Clock::time_point> ai_moves_at;

  const Study& study() const { return document.study(); }
  const Position& position() const { return game.position(); }
  explain::Voice voice() const;

  bool is_ai(Side side) const { return !study().header.players[side].empty(); }
  /// The AI that plays the side, or the one that advises the person who does.
  const ai::Player& ai_for(Side side) const;
  /// The decision for the side to move, or null.
  const Thought* thought() const { return insight && insight->now ? &*insight->now : nullptr; }

  void tell(std::string text, Severity severity = Severity::Info) {
    notices.post(severity, std::move(text), now);
  }
};

explain::Voice voice_for(const Header& header);

}  // namespace stonelens::app
