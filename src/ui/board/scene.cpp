#include "ui/board/scene.hpp"

#include <ranges>

#include "app/analysis_commands.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "explain/decision/terms.hpp"
#include "explain/game/foul_words.hpp"
#include "explain/game/game_words.hpp"
#include "explain/search/line_words.hpp"
#include "print/board/marks.hpp"

namespace stonelens::ui {
namespace {

using app::Search;
using explain::Heat;
using explain::Highlight;
using explain::Tone;

/// What is lit, and whether it wants the board to itself.
struct Spotlight {
  Highlight highlight;
  bool alone = false;
};

bool has_numbers(const Highlight& highlight) {
  return std::ranges::any_of(highlight.ghosts,
                             [](const explain::Ghost& ghost) { return ghost.number > 0; });
}

bool shows_scores(const app::State& state) {
  return state.overlays().scores;
}

Highlight light_point(const Context& ui, Point point) {
  const app::State& state = ui.state;
  for (const Judgement& foul : state.insight->fouls.forbidden) {
    if (foul.point == point && state.overlays().fouls) return explain::light_judgement(foul);
  }
  const ai::CellScore* cell =
      state.thought() == nullptr ? nullptr : state.thought()->decision.cell(point);
  return cell != nullptr && shows_scores(state) ? explain::light_cell(*cell, state.settings.heat)
                                                : Highlight{};
}

Spotlight spotlight(const Context& ui) {
  const app::State& state = ui.state;
  const app::Thought* thought = state.thought();
  const auto from_panel = [](const Highlight& highlight) {
    return Spotlight{highlight, has_numbers(highlight) || highlight.heat != Heat::None};
  };
  if (ui.view.preview) return from_panel(*ui.view.preview);
  if (thought != nullptr && !state.watch.is_active() && state.stepper.step &&
      *state.stepper.step < std::ssize(thought->steps)) {
    return {thought->steps[*state.stepper.step].highlight, true};
  }
  if (ui.view.resting_preview) return from_panel(*ui.view.resting_preview);
  if (state.game.outcome().is_over())
    return {explain::describe_outcome(state.game, state.voice()).highlight};
  if (const auto point = ui.focus(); point && state.insight) return {light_point(ui, *point)};
  const bool explains = thought != nullptr && shows_scores(state) && !state.overlays().threats &&
                        !state.quiz.is_open();
  return {explains ? thought->summary.highlight : Highlight{}};
}

/// What has been walked is solid, and only what is still to come is a ghost.
void show_proof(const Context& ui, print::Scene& scene) {
  const app::State& state = ui.state;
  const auto tried =
      ui.view.hovered_point ? app::line_if_defended(state, ui.view.hovered_point) : std::nullopt;
  const std::vector<Move> line = tried ? *tried : app::walked_line(state);
  Highlight& lit = scene.findings.line = explain::light_line(line);
  if (!line.empty() && line.back().side != line.front().side && line.back().point)
    lit.points.push_back({*line.back().point, Tone::Foul});
  if (!line.empty() && state.walk.empty() && line.front().point)
    lit.points.push_back({*line.front().point, Tone::Chosen});
}

/// What follows a move on the point under the mouse: by a proof if there is one, else by the
/// engine.
std::optional<std::vector<Move>> line_under_mouse(const Context& ui, bool with_proofs) {
  const auto point = ui.view.hovered_point;
  if (!point) return std::nullopt;
  if (auto refutation = with_proofs ? refutation_of(ui.state, *point) : std::nullopt)
    return refutation;
  for (const engine::Line& line : ui.state.analyst.output().report.lines) {
    if (line.moves.front() == *point) return explain::moves_of(line, ui.state.position().turn);
  }
  return std::nullopt;
}

void show_findings(const Context& ui, print::Scene& scene) {
  const app::Findings& found = ui.state.analysis.findings();
  const auto shown = search_on_board(ui);
  if (shown == Search::Win) {
    show_proof(ui, scene);
  } else if (shown == Search::Perfect) {
    scene.findings.perfect = found.perfect->result;
  } else if (const auto line = line_under_mouse(ui, shown == Search::Defenses)) {
    scene.findings.line = explain::light_line(*line);
  } else {
    scene.findings.candidates = ui.state.analyst.output().report.lines;
    if (shown != Search::Defenses) return;
    scene.findings.defenses = found.defenses->result.defenses;
    scene.findings.delays = found.defenses->result.delays;
    scene.findings.unknown = found.defenses->result.unknown;
  }
}

/// Where the study goes on from a fork, each point once.
std::vector<explain::Ghost> variations_at_cursor(const Study& study) {
  const std::vector<NodeId> children = study.tree.children(study.cursor());
  if (children.size() < 2) return {};
  std::vector<explain::Ghost> forks;
  Board seen(study.header.rules.size);
  for (const NodeId child : children) {
    const auto& move = study.tree.move(child);
    if (!move || !move->point || !seen.is_empty(*move->point)) continue;
    seen.set(*move->point, stone_of(move->side));
    forks.push_back({*move->point, move->side});
  }
  return forks;
}

/// No more than a board can show, so that a frame's cost does not grow with a file's size.
std::vector<Mark> marks_at_cursor(const Study& study) {
  constexpr int kMostMarks = 2000;
  std::vector<Mark> marks;
  for (const Mark& mark : study.tree.notes(study.cursor()).marks | std::views::take(kMostMarks))
    marks.push_back({mark.kind, mark.at, mark.to, mark.text.substr(0, print::kLongestLabel)});
  return marks;
}

/// The layers that the toolbar switches on and off.
void show_overlays(const app::State& state, print::Scene& scene) {
  const Overlays overlays = state.overlays();
  const app::Insight& insight = *state.insight;
  // Threat tags take the place of the tints, which would bury them.
  if (overlays.scores && !overlays.threats) scene.legend = state.settings.heat;
  if (overlays.lines) {
    scene.lines =
        state.voice().dialect() == explain::Dialect::Stones ? insight.fullest_lines : insight.lines;
  }
  if (overlays.fouls && !state.game.outcome().is_over()) scene.fouls = insight.fouls;
  if (overlays.threats) scene.threats = insight.threats;
}

}  // namespace

print::Scene build_scene(const Context& ui) {
  const app::State& state = ui.state;
  const Spotlight spot = spotlight(ui);
  print::Scene scene{.game = state.game_on_board(),
                     .focus = ui.view.hovered_point,
                     .legend = spot.highlight.heat,
                     .highlight = spot.highlight};
  for (const Move& move : state.quiz.played()) {
    if (move.point) scene.board.set(*move.point, stone_of(move.side));
  }
  // An imagined line has numbers of its own, which those of the game would muddle.
  scene.is_numbered = state.overlays().numbers && !has_numbers(spot.highlight) &&
                      search_on_board(ui) != Search::Win;
  if (state.insight && !spot.alone && state.walk.empty() && state.quiz.played().empty())
    show_overlays(state, scene);
  const app::Thought* thought = scene.legend == Heat::None ? nullptr : state.thought();
  if (thought != nullptr) scene.spots = explain::heat_spots(thought->decision, scene.legend);
  if (spot.alone) return scene;

  scene.marks = marks_at_cursor(state.study());
  if (state.quiz.is_open()) return scene;

  if (state.page() == nullptr) scene.variations = variations_at_cursor(state.study());
  if (thought != nullptr && thought->decision.move)
    scene.rings.push_back({*thought->decision.move, Tone::Chosen});
  if (state.chosen_point) scene.rings.push_back({*state.chosen_point, Tone::Neutral});
  show_findings(ui, scene);
  return scene;
}

bool hides_overlays(const Context& ui) {
  return !ui.view.preview && (ui.state.stepper.step || ui.state.chosen_point) &&
         spotlight(ui).alone;
}

std::string readout(const Context& ui, Point point) {
  const app::State& state = ui.state;
  const explain::Voice say = state.voice();
  std::vector<std::string> parts;
  if (!state.insight) return say(point);
  if (const auto* cell =
          state.thought() == nullptr ? nullptr : state.thought()->decision.cell(point);
      cell != nullptr && shows_scores(state)) {
    parts.push_back(explain::sum_in_words(*cell));
  }
  for (const Judgement& judgement : state.insight->fouls.forbidden) {
    if (judgement.point == point && judgement.foul && !state.quiz.is_open())
      parts.push_back(tr("{foul} for Black", "foul"_a = explain::in_words(*judgement.foul)));
  }
  if (std::ranges::count(state.insight->fouls.look_alikes, point, &Judgement::point) > 0 &&
      !state.quiz.is_open())
    parts.push_back(tr("looks like a foul, but is legal"));
  for (const Threat& threat : state.insight->threats) {
    if (threat.move == point && state.overlays().threats)
      parts.push_back(
          tr("{side}: {threat}", "side"_a = say(threat.side), "threat"_a = say(threat.kind)));
  }
  return parts.empty() ? say(point) : fmt::format("{}:  {}", say(point), joined(parts, "  ·  "));
}

bool can_show_on_board(const app::State& state, Search search) {
  const app::Findings& found = state.analysis.findings();
  switch (search) {
    case Search::Perfect: return found.perfect.has_value();
    case Search::Win: return app::proof_of(state) != nullptr;
    case Search::Defenses:
      if (app::proof_of(state) != nullptr && !state.search_options.for_opponent) return false;
      return found.defenses && found.defenses->result.threat.verdict == solver::Verdict::Proven;
    case Search::Audit: break;
  }
  return false;
}

std::optional<Search> search_on_board(const Context& ui) {
  if (!ui.state.walk.empty()) return Search::Win;
  if (ui.view.hides_findings) return std::nullopt;
  for (const Search search :
       {ui.view.search_on_board, Search::Perfect, Search::Win, Search::Defenses}) {
    if (can_show_on_board(ui.state, search)) return search;
  }
  return std::nullopt;
}

std::optional<std::vector<Move>> refutation_of(const app::State& state, Point point) {
  const auto& found = state.analysis.findings().defenses;
  if (!found) return std::nullopt;
  const auto refuted = std::ranges::find(found->result.refuted, point, &solver::Refuted::point);
  if (refuted == found->result.refuted.end()) return std::nullopt;
  std::vector<Move> line = refuted->proof->main_line();
  line.insert(line.begin(), Move{state.position().turn, point});
  return line;
}

}  // namespace stonelens::ui
