#pragma once

#include <filesystem>
#include <optional>

#include "app/state.hpp"

/// Live analysis, and other people's engines.
namespace stonelens::app {

/// What the analyst should search now, and what the program that plays the side should.
std::optional<EngineRequest> analysis_request(const State& state);
std::optional<EngineRequest> move_request(const State& state, Side side);

/// The file's name without "pbrain-".
std::string engine_name(const std::filesystem::path& program);

namespace cmd {

/// Puts a program on the list of engines, and lets it analyze.
struct AddEngine {
  std::filesystem::path program;
  void apply(State& state) const;
};

struct RemoveEngine {
  std::filesystem::path program;
  void apply(State& state) const;
};

/// Empty for our own engine.
struct SetAnalyst {
  std::filesystem::path program;
  void apply(State& state) const;
};

/// Pauses, or goes on with no time limit on this position. After a failure it starts the program
/// again.
struct ToggleAnalysis {
  static void apply(State& state);
};

/// Plays what the program of the side to move has answered, or reports its failure.
struct TakeEngineMove {
  static void apply(State& state);
};

}  // namespace cmd
}  // namespace stonelens::app
