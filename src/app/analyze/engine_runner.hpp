#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/open_study.hpp"
#include "app/work/query.hpp"
#include "protocol/search_engine.hpp"

namespace stonelens::app {

/// The file's name without "pbrain-".
std::string engine_name(const std::filesystem::path& program);

/// Whether the program can take a side in this game. Only a script is known to be a bot.
bool can_take_a_side(const std::filesystem::path& program, const RuleSet& rules);

/// Which moves the engine lists.
enum class Aim : std::uint8_t { Best, Balance, FifthMoves };

struct EngineRequest {
  /// For the position shown.
  EngineRequest(std::filesystem::path path, const OpenStudy& open);

  std::filesystem::path program;  ///< Empty for our own engine.
  int threads = 1;
  Position position;
  std::vector<Move> history;
  engine::Limits limits;
  /// A move to search by itself first, to show what is wrong with it.
  std::optional<Point> asked;
  Aim aim = Aim::Best;

  friend bool operator==(const EngineRequest&, const EngineRequest&) = default;
};

struct EngineOutput {
  engine::Report report;
  std::optional<engine::Line> asked;
  std::optional<Problem> failure;
};

/// Keeps one engine, with all that it remembers, from one search to the next.
class EngineRunner {
 public:
  EngineRunner(Executor& executor, Priority priority);

  /// Searches this, unless it does or did already. Empty stops the search and clears the output.
  void follow(const std::optional<EngineRequest>& request);
  /// Stops, and keeps the output.
  void pause() { search_.cancel(); }
  /// Searches again, which starts a failed program anew.
  void resume();
  /// Ends the program, or frees our engine's memory.
  void release();

  bool is_running() const { return search_.is_running(); }
  /// Null if there is none.
  const EngineRequest* request() const {
    return search_.input() ? &search_.input()->request : nullptr;
  }
  const EngineOutput& output() const;

 private:
  struct Search {
    std::shared_ptr<protocol::SearchEngine> engine;
    EngineRequest request;
    EngineOutput known;
  };

  static EngineOutput run(const Search& search, const Work<EngineOutput>& work);
  void start(EngineRequest request, EngineOutput known);

  Executor& executor_;
  std::pair<std::filesystem::path, int> made_for_;
  std::shared_ptr<protocol::SearchEngine> engine_;
  Query<Search, EngineOutput> search_;
};

}  // namespace stonelens::app
