#pragma once

#include <chrono>
#include <filesystem>

#include "app/analyze/engine_runner.hpp"
#include "app/part.hpp"

namespace stonelens::app {

/// The engine that analyzes the position shown, and the list of other people's engines. Those are
/// never part of a study, so that no file can start a program.
class Analyst : Part {
 public:
  using Part::Part;

  /// It rests after `time`, so that a window left alone takes no CPU. It gives way to a
  /// review or an expansion, which need the cores.
  void follow(std::chrono::seconds time, bool gives_way);

  /// Puts a program on the list of engines, and lets it analyze.
  void add_engine(const std::filesystem::path& program);
  void remove_engine(const std::filesystem::path& program);
  /// Empty for our own engine.
  void choose(std::filesystem::path program);
  /// Pauses, or goes on with no time limit on this position. After a failure it starts the program
  /// again.
  void toggle();
  void pause();
  void aim_at(Aim aim) { aim_ = aim; }

  const std::filesystem::path& program() const { return program_; }
  /// `Best` where the one that was chosen has no meaning.
  Aim aim() const;
  bool is_before_fifth_move() const;
  bool is_paused() const { return is_paused_; }
  bool is_running() const { return engine_.is_running(); }
  /// Null if it has nothing to search.
  const EngineRequest* request() const { return engine_.request(); }
  const EngineOutput& output() const { return engine_.output(); }
  /// Whether it has lines, and an answer about the move that was asked.
  bool has_answered() const;

 private:
  std::optional<EngineRequest> wanted() const;

  std::filesystem::path program_;
  Aim aim_ = Aim::Best;
  bool is_paused_ = false;
  bool gives_way_ = false;
  std::chrono::seconds time_{};
  Deadline rests_at_;
  EngineRunner engine_{executor(), Priority::Endless};
};

}  // namespace stonelens::app
