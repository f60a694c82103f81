#include "app/engine_commands.hpp"

#include <fmt/core.h>

#include "app/play_commands.hpp"
#include "engine/engine.hpp"
#include "rules/fouls.hpp"

namespace stonelens::app {
namespace {

EngineRequest request_to(const std::filesystem::path& program, const State& state) {
  return {.program = program,
          .position = state.position(),
          .history = state.game.is_regular() ? state.game.moves() : std::vector<Move>()};
}

}  // namespace

std::optional<EngineRequest> analysis_request(const State& state) {
  const Position& position = state.position();
  if (state.workspace != Workspace::Analyze || state.game.outcome().is_over() ||
      !engine::can_play(position.rules))
    return std::nullopt;
  EngineRequest request = request_to(state.analyst_program, state);
  request.threads = state.settings.engine_threads;
  request.limits.lines = state.settings.engine_lines;
  if (const auto point = state.chosen_point;
      point && position.board.is_empty(*point) && !foul_at(position, *point, position.turn))
    request.asked = point;
  return request;
}

std::optional<EngineRequest> move_request(const State& state, Side side) {
  if (state.programs[side].empty() || state.position().turn != side || !ai_is_playing(state))
    return std::nullopt;
  EngineRequest request = request_to(state.programs[side], state);
  request.limits.time = std::chrono::seconds(state.settings.engine_seconds);
  return request;
}

std::string engine_name(const std::filesystem::path& program) {
  constexpr std::string_view kPrefix = "pbrain-";
  const std::string name = program.filename().string();
  return name.starts_with(kPrefix) && name != kPrefix ? name.substr(kPrefix.size()) : name;
}

namespace cmd {

void AddEngine::apply(State& state) const {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status status = fs::status(program, error);
  constexpr auto kRunnable = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
  if (!fs::is_regular_file(status) || (status.permissions() & kRunnable) == fs::perms::none) {
    state.tell(
        fmt::format("{} is not a program that can be run. Choose a Gomocup engine's executable.",
                    program.string()),
        Severity::Warning);
    return;
  }
  const fs::path path = fs::absolute(program, error).lexically_normal();
  if (std::ranges::count(state.settings.engines, path) == 0) state.settings.engines.push_back(path);
  SetAnalyst{path}.apply(state);
  state.tell(fmt::format("Added {}. It analyzes in Analyze, and can take a side in New game.",
                         engine_name(path)));
}

void RemoveEngine::apply(State& state) const {
  std::erase(state.settings.engines, program);
  for (auto* used : {&state.analyst_program, &state.programs.black, &state.programs.white}) {
    if (*used == program) used->clear();
  }
}

void SetAnalyst::apply(State& state) const {
  state.analyst_program = program;
  state.analysis_paused = false;
}

void ToggleAnalysis::apply(State& state) {
  state.analysis_paused = state.analyst.is_running();
  if (state.analysis_paused) {
    state.analyst.pause();
  } else {
    state.analyst_rests_at.reset();
    state.analyst.resume();
  }
}

void TakeEngineMove::apply(State& state) {
  const Side turn = state.position().turn;
  const EngineOutput& output = state.opponents[turn].output();
  state.ai_moves_at.reset();
  if (output.failure) {
    state.tell(fmt::format("No move came: {}. Space starts it again.", output.failure->message),
               Severity::Error);
  } else if (!state.is_asking()) {
    const auto& lines = output.report.lines;
    play_for_ai(state, lines.empty() ? std::nullopt : std::optional(lines.front().moves.front()));
  }
}

}  // namespace cmd
}  // namespace stonelens::app
