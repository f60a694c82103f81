#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>

#include "app/analysis.hpp"
#include "app/command.hpp"
#include "app/course.hpp"
#include "app/document.hpp"
#include "app/engine_runner.hpp"
#include "app/environment.hpp"
#include "app/insight.hpp"
#include "app/job.hpp"
#include "app/lab_match.hpp"
#include "app/loading.hpp"
#include "app/long_job.hpp"
#include "app/notices.hpp"
#include "app/quiz.hpp"
#include "app/recovery.hpp"
#include "app/search_watch.hpp"
#include "app/settings.hpp"
#include "coach/review.hpp"

namespace stonelens::app {

/// The same board and study, with other panels.
enum class Workspace : std::uint8_t { Explain, Analyze, Lab, Learn };

enum class LabTab : std::uint8_t { Tune, Search };
enum class LearnTab : std::uint8_t { Course, Ai, Write };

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
  /// If the save could go under another name.
  std::optional<SavePath> elsewhere;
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

/// The line that a review is about.
struct ReviewedLine {
  std::uint64_t document = 0;
  std::size_t game = 0;
  NodeId end = NodeId::None;
  Position last;
  std::vector<Move> moves;

  friend bool operator==(const ReviewedLine&, const ReviewedLine&) = default;
};

struct State {
  explicit State(Environment world)
      : environment(std::move(world)),
        recovery(environment),
        analysis(environment.wake),
        analyst(environment.wake),
        opponents{EngineRunner(environment.wake), EngineRunner(environment.wake)},
        watch(environment.wake),
        quiz(environment.wake) {}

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
  /// Gives the sentence to tell, also as its error.
  Job<Result<std::string>> printing;

  /// The line to the cursor, replayed.
  Game game;
  /// The AIs that can play it, the usual one first.
  std::vector<ai::SharedPlayer> roster;
  /// Nothing while it is being worked out.
  std::optional<Insight> insight;

  /// What a short search has proven against the AI's move. It comes after the insight.
  std::optional<explain::Statement> flag;

  Analysis analysis;
  SearchOptions search_options;
  /// The moves tried in the forced win's proof, ending with the attacker's. Empty outside a walk.
  std::vector<Move> walk;

  EngineRunner analyst;
  bool analysis_paused = false;
  /// So that a window left alone takes no CPU. Nothing once the user has told it to go on.
  std::optional<Clock::time_point> analyst_rests_at;
  /// Other people's engines. They are never part of a study, so that no file can start a program.
  std::filesystem::path analyst_program;
  PerSide<std::filesystem::path> programs;
  PerSide<EngineRunner> opponents;

  LongJob<coach::Review> review;
  std::optional<ReviewedLine> reviewed_line;

  LabTab lab_tab = LabTab::Tune;
  ai::SearchSettings watched_search{.prunes = true};
  SearchWatch watch;
  LabMatch match;

  LearnTab learn_tab = LearnTab::Course;
  std::vector<PageRef> pages;
  Quiz quiz;
  /// What the learner guesses on each position before the panels show it.
  TaskKind prediction = TaskKind::None;
  bool is_presenting = false;
  Course course;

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
  /// With the moves of a puzzle or of a walk through a proof.
  Game game_on_board() const;
  explain::Voice voice() const;

  bool is_ai(Side side) const {
    return !study().header.players[side].empty() || !programs[side].empty();
  }
  /// The AI that plays the side, or the one that advises the person who does.
  const ai::SharedPlayer& ai_for(Side side) const;
  const ai::SharedPlayer& shown_ai() const { return ai_for(position().turn); }
  /// The usual AI for a name that the roster does not have.
  const ai::SharedPlayer& find_ai(std::string_view name) const;
  /// The lesson's page at the cursor, in the Learn workspace. Null elsewhere.
  const Page* page() const;
  bool is_writing() const { return workspace == Workspace::Learn && learn_tab == LearnTab::Write; }
  /// On a page as a learner, whose moves are answers and never change the study.
  bool is_learning() const { return page() != nullptr && !is_writing(); }
  /// What the board shows: the user's choice, unless a page or an open question overrides it.
  Overlays overlays() const;
  /// The decision for the side to move, or null.
  const Thought* thought() const { return insight && insight->now ? &*insight->now : nullptr; }

  bool is_asking() const { return !std::holds_alternative<std::monostate>(prompt); }
  /// One step of playback from now.
  Clock::time_point next_beat() const;

  /// Whether something is under way that shows its progress.
  bool is_working() const;

  void tell(std::string text, Severity severity = Severity::Info) {
    notices.post(severity, std::move(text), now);
  }
};

}  // namespace stonelens::app
