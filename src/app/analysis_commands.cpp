#include "app/analysis_commands.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/proof_words.hpp"

namespace stonelens::app {
namespace {

constexpr std::size_t kMostVariationsAdded = 40;

std::optional<std::vector<Move>> completed(const solver::Proof& proof, std::vector<Move> played) {
  const auto rest = proof.continuation(played);
  if (!rest) return std::nullopt;
  played.insert(played.end(), rest->begin(), rest->end());
  return played;
}

}  // namespace

const solver::Proof* proof_of(const State& state) {
  const auto& win = state.analysis.findings().win;
  return win && win->result.search.proof ? &*win->result.search.proof : nullptr;
}

std::vector<Move> walked_line(const State& state) {
  const solver::Proof* proof = proof_of(state);
  return proof == nullptr ? std::vector<Move>()
                          : completed(*proof, state.walk).value_or(state.walk);
}

std::optional<std::vector<Move>> line_if_defended(const State& state,
                                                  std::optional<Point> defense) {
  const solver::Proof* proof = proof_of(state);
  if (proof == nullptr || state.walk.empty()) return std::nullopt;
  const bool taken = defense && (!proof->position().board.is_empty(*defense) ||
                                 std::ranges::count(state.walk, defense, &Move::point) > 0);
  if (taken) return std::nullopt;
  std::vector<Move> played = state.walk;
  played.push_back({opponent(played.back().side), defense});
  return completed(*proof, std::move(played));
}

namespace cmd {

void SetWorkspace::apply(State& state) const {
  state.workspace = workspace;
  state.stepper = {};
  if (workspace != Workspace::Explain) state.ai_moves_at.reset();
}

void SetSearchOptions::apply(State& state) const {
  if (options.time > state.search_options.time && !state.analysis_paused) {
    state.analyst_rests_at = state.now + options.time;
    if (!state.analyst.is_running()) state.analyst.resume();
  }
  state.search_options = options;
}

void SearchAgain::apply(State& state) {
  state.analysis.search_again();
}

void StopSearching::apply(State& state) {
  state.analysis.stop();
  state.review.stop();
  state.match.stop();
}

void WalkTo::apply(State& state) const {
  std::vector<Move> line = walked_line(state);
  if (moves > 0 && moves <= state.walk.size()) line = state.walk;
  // The attacker has the odd moves, and a line may end on Black's forced foul.
  const std::size_t last = line.empty() ? 0 : line.size() - 1 + (line.size() % 2);
  line.resize(moves == 0 ? 0 : std::min(moves | 1U, last));
  state.walk = std::move(line);
}

void TryDefense::apply(State& state) const {
  auto line = line_if_defended(state, point);
  if (line && line->size() >= state.walk.size() + 2) {
    line->resize(state.walk.size() + 2);
    state.walk = std::move(*line);
  } else if (walked_line(state).size() == state.walk.size()) {
    state.tell("The game is over here. Step back to try another defense.");
  } else if (point) {
    state.tell(
        fmt::format("{} is no defense here: it is taken or forbidden.", state.voice()(*point)));
  }
}

void AddProofToStudy::apply(State& state) {
  const solver::Proof* proof = proof_of(state);
  if (proof == nullptr) return;
  const FoundWin& win = state.analysis.findings().win->result;
  std::vector<std::vector<Move>> lines = proof->variations(kMostVariationsAdded + 1);
  const bool cut = lines.size() > kMostVariationsAdded;
  if (cut) lines.pop_back();
  if (std::vector<Move> tried = walked_line(state); std::ranges::count(lines, tried) == 0)
    lines.push_back(std::move(tried));
  const Side turn = state.position().turn;
  if (win.attacker != turn) {
    for (std::vector<Move>& line : lines) line.insert(line.begin(), Move{turn});
  }
  const std::string verdict =
      explain::describe_win(win.search, win.kind, win.attacker, false, state.voice()).text;
  state.document.edit().add_lines(lines, "Proven: " + verdict);
  state.tell(fmt::format("Added {} of the proof{}.", counted(std::ssize(lines), "line"),
                         cut ? "; it has more" : ""));
}

}  // namespace cmd
}  // namespace stonelens::app
