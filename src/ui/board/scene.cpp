#include "ui/board/scene.hpp"

#include <ranges>

#include "base/text.hpp"
#include "explain/decision/terms.hpp"
#include "explain/game/foul_words.hpp"
#include "explain/game/game_words.hpp"
#include "explain/search/line_words.hpp"
#include "print/board/marks.hpp"
#include "study/opening_record.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/play/panels.hpp"

namespace stonelens::ui {
namespace {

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

/// Null unless the point has a score and the board shows scores.
const ai::CellScore* shown_score(const app::Session& session, Point point) {
  const app::Thought* thought = session.explain.thought();
  const app::Knowledge known = session.explain.known();
  return thought != nullptr && session.overlays().scores && known.attack && known.defense
             ? thought->decision.cell(point)
             : nullptr;
}

Highlight light_point(const Context& ui, const app::Session& session, Point point) {
  for (const Judgement& foul : session.explain.insight()->fouls.forbidden) {
    if (foul.point == point && session.overlays().fouls) return explain::light_judgement(foul);
  }
  const ai::CellScore* cell = shown_score(session, point);
  return cell == nullptr ? Highlight{} : explain::light_cell(*cell, ui.settings.heat);
}

Spotlight spotlight(const Context& ui, const app::Session& session) {
  const app::Thought* thought = session.explain.thought();
  const auto from_panel = [](const Highlight& highlight) {
    return Spotlight{highlight, has_numbers(highlight) || highlight.heat != Heat::None};
  };
  if (ui.view.preview) return from_panel(*ui.view.preview);
  if (const auto step = session.explain.stepper.step();
      step && thought != nullptr && !session.lab.watch.is_active())
    return {thought->steps[*step].highlight, true};
  if (ui.view.resting_preview && session.analyze.proofs.walk().empty())
    return from_panel(*ui.view.resting_preview);
  if (ui.open.is_over())
    return {explain::describe_outcome(session.game_on_board(), ui.open.voice()).highlight};
  if (const auto point = ui.focus(); point && session.explain.insight() != nullptr)
    return {light_point(ui, session, *point)};
  const bool explains = thought != nullptr && session.overlays().scores &&
                        !session.overlays().threats && !session.learn.quiz.is_open();
  return {explains ? thought->summary.highlight : Highlight{}};
}

/// What has been walked is solid, and only what is still to come is a ghost.
void show_proof(const app::Proofs& proofs, std::optional<Point> hovered, Highlight& lit) {
  const auto tried = hovered ? proofs.line_if_defended(hovered) : std::nullopt;
  const std::vector<Move> line = tried ? *tried : proofs.walked_line();
  lit = explain::light_line(line);
  if (!line.empty() && line.back().side != line.front().side && line.back().point)
    lit.points.push_back({*line.back().point, Tone::Foul});
  if (!line.empty() && proofs.walk().empty() && line.front().point)
    lit.points.push_back({*line.front().point, Tone::Chosen});
}

void show_findings(const Context& ui, const app::Session& session, print::Scene& scene) {
  const app::Proofs& proofs = session.analyze.proofs;
  if (shows_proof(ui, proofs)) {
    show_proof(proofs, ui.view.hovered_point, scene.findings.line);
    return;
  }
  const app::Assessment all = app::assess(session.analyze, ui.open);
  if (const auto point = ui.view.hovered_point) {
    const auto candidate = std::ranges::find(all.candidates, *point, &app::Candidate::move);
    const auto line =
        candidate == all.candidates.end() ? proofs.refutation_of(*point) : candidate->line;
    if (line && line->size() > 1) {
      scene.findings.line = explain::light_line(*line);
      return;
    }
  }
  scene.findings.moves = ranked_moves(ui, all);
  // An offer's label would hide its rate, and the candidate's row has it too.
  if (!holds_only_offers({.marks = scene.marks})) return;
  std::erase_if(scene.marks, [&](const Mark& mark) {
    return std::ranges::count(scene.findings.moves, mark.at, &print::RankedMove::point) > 0;
  });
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
void show_overlays(const Context& ui, const app::Session& session, print::Scene& scene) {
  const Overlays overlays = session.overlays();
  const app::Insight& insight = *session.explain.insight();
  const bool has_stones = ui.open.voice().dialect() == explain::Dialect::Stones;
  if (overlays.lines) scene.lines = has_stones ? insight.fullest_lines : insight.lines;
  if (overlays.fouls && !ui.open.is_over()) scene.fouls = insight.fouls;
  if (overlays.threats) scene.threats = insight.threats;
}

Heat heat_shown(const Context& ui, const app::Session& session, const Spotlight& spot,
                bool has_overlays) {
  const Overlays overlays = session.overlays();
  if (spot.highlight.heat != Heat::None) return spot.highlight.heat;
  // Threat tags take the place of the tints, which would bury them.
  if (!overlays.scores || overlays.threats) return Heat::None;
  // A cell of tic-tac-toe has room for its figures beside any step.
  const app::Knowledge known = session.explain.known();
  const bool stays = ui.open.voice().dialect() != explain::Dialect::Stones &&
                     session.explain.stepper.step() && known.attack && known.defense;
  return has_overlays || stays ? ui.settings.heat : Heat::None;
}

void show_study(const Context& ui, const app::Session& session, const app::Thought* thought,
                print::Scene& scene) {
  scene.marks = marks_at_cursor(ui.open.study());
  if (session.learn.quiz.is_open() || ui.open.workspace() == app::Workspace::Play) return;
  if (ui.open.page() == nullptr) scene.variations = variations_at_cursor(ui.open.study());
  if (thought != nullptr && thought->decision.move)
    scene.rings.push_back({*thought->decision.move, Tone::Chosen});
  if (ui.open.chosen_point()) scene.rings.push_back({*ui.open.chosen_point(), Tone::Neutral});
  show_findings(ui, session, scene);
}

}  // namespace

print::Scene build_scene(const Context& ui, const app::Session& session) {
  const Spotlight spot = spotlight(ui, session);
  print::Scene scene{
      .game = session.game_on_board(), .focus = ui.view.hovered_point, .highlight = spot.highlight};
  if (session.invites_to_play()) return scene;
  if (session.is_drilling()) {
    if (const auto move = session.drill.shown_move()) scene.rings = {{*move, Tone::Chosen}};
    scene.is_numbered = session.overlays().numbers;
    return scene;
  }
  for (const Move& move : session.learn.quiz.played()) {
    if (move.point) scene.board.set(*move.point, stone_of(move.side));
  }
  const bool has_overlays = session.explain.insight() != nullptr && !spot.alone &&
                            session.analyze.proofs.walk().empty() &&
                            session.learn.quiz.played().empty();
  if (has_overlays) show_overlays(ui, session, scene);
  const Heat heat = heat_shown(ui, session, spot, has_overlays);
  const app::Thought* thought = heat == Heat::None ? nullptr : session.explain.thought();
  if (thought != nullptr)
    print::show_scores(scene, thought->decision, heat, ui.open.voice().dialect());
  // The visits settle on the board, unless a line is being played out on it.
  if (const ai::Decision& sampled = session.lab.watch.mcts().scores();
      !sampled.cells.empty() && !spot.alone && !session.overlays().threats)
    print::show_scores(scene, sampled, Heat::Total, ui.open.voice().dialect());
  if (!spot.alone) show_study(ui, session, thought, scene);
  if (ui.open.workspace() == app::Workspace::Play && session.contest.is_opening() &&
      session.contest.takes_move())
    show_opening(*session.contest.opening(), scene);
  // An imagined line has numbers of its own, which those of the game would muddle.
  scene.is_numbered = session.overlays().numbers && !has_numbers(spot.highlight) &&
                      !has_numbers(scene.findings.line);
  return scene;
}

bool hides_overlays(const Context& ui, const app::Session& session) {
  return !ui.view.preview && !session.learn.is_presenting() &&
         (session.stepper().step() || ui.open.chosen_point()) && spotlight(ui, session).alone;
}

std::string readout(const Context& ui, const app::Session& session, Point point) {
  const explain::Voice say = ui.open.voice();
  std::vector<std::string> parts;
  const app::Insight* insight = session.explain.insight();
  if (insight == nullptr || ui.open.workspace() == app::Workspace::Play) return say(point);
  if (const auto* cell = shown_score(session, point)) parts.push_back(explain::sum_in_words(*cell));
  if (!session.learn.quiz.is_open()) {
    for (const Judgement& judgement : insight->fouls.forbidden) {
      if (judgement.point == point && judgement.foul)
        parts.push_back(tr("{foul} for Black", "foul"_a = explain::in_words(*judgement.foul)));
    }
    if (std::ranges::count(insight->fouls.look_alikes, point, &Judgement::point) > 0)
      parts.push_back(tr("looks like a foul, but is legal"));
  }
  for (const Threat& threat : insight->threats) {
    if (threat.move == point && session.overlays().threats)
      parts.push_back(
          tr("{side}: {threat}", "side"_a = say(threat.side), "threat"_a = say(threat.kind)));
  }
  return parts.empty() ? say(point) : fmt::format("{}:  {}", say(point), joined(parts, "  ·  "));
}

}  // namespace stonelens::ui
