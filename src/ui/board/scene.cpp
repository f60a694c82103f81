#include "ui/board/scene.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/foul_words.hpp"
#include "explain/game_words.hpp"
#include "explain/terms.hpp"
#include "ui/board/findings.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/board/highlights.hpp"
#include "ui/board/overlays.hpp"
#include "ui/board/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using explain::Heat;
using explain::Highlight;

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

/// The exact figures of the point under the mouse.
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
      parts.push_back(explain::in_words(*judgement.foul) + " for Black");
  }
  if (std::ranges::count(state.insight->fouls.look_alikes, point, &Judgement::point) > 0 &&
      !state.quiz.is_open())
    parts.emplace_back("looks like a foul, but is legal");
  for (const Threat& threat : state.insight->threats) {
    if (threat.move == point && state.overlays().threats)
      parts.push_back(fmt::format("{}: {}", say(threat.side), say(threat.kind)));
  }
  return parts.empty() ? say(point) : fmt::format("{}:  {}", say(point), joined(parts, "  ·  "));
}

void draw_top_margin(Context& ui, const Grid& grid, const std::optional<HeatMap>& heat,
                     std::string_view typed, bool hides_overlays) {
  Rect strip{{grid.field.min.x, grid.frame.min.y + ui.px(3)}, {grid.field.max.x, grid.field.min.y}};
  if (!typed.empty()) {
    draw_fitted(ui, strip,
                fmt::format("{}_   Enter to play or place, ? to ask why, Esc to cancel", typed),
                {Font::Caption, wood::kInk});
  } else if (ui.view.hovered_point) {
    draw_fitted(ui, strip, readout(ui, *ui.view.hovered_point), {Font::Caption, wood::kInk});
  } else {
    if (heat && strip.width() > ui.px(330)) heat->draw_legend(ui, strip);
    if (hides_overlays && strip.width() > ui.px(200))
      draw_fitted(ui, strip, "Esc shows the overlays again", {Font::Small, wood::kInk});
  }
}

/// An imagined line has numbers of its own, which those of the game would muddle.
void draw_move_order(Context& ui, const Grid& grid, const Spotlight& spot) {
  const Game game = ui.state.game_on_board();
  if (ui.state.overlays().numbers && !has_numbers(spot.highlight) &&
      search_on_board(ui) != app::Search::Win) {
    draw_move_numbers(ui, grid, game);
  } else {
    draw_last_move(grid, game);
  }
}

/// What the study, the AI and the searches have to say of the position.
void draw_remarks(Context& ui, const Grid& grid, bool with_choice) {
  const app::State& state = ui.state;
  if (state.page() == nullptr) draw_variations(grid, state.study());
  if (with_choice && state.thought()->decision.move)
    draw_lit_point(grid, {*state.thought()->decision.move, explain::Tone::Chosen});
  if (state.chosen_point) draw_lit_point(grid, {*state.chosen_point, explain::Tone::Neutral});
  draw_findings(ui, grid);
}

}  // namespace

void draw_scene(Context& ui, const Grid& grid, const Board& board,
                const std::optional<explain::Ghost>& hand, std::string_view typed) {
  const app::State& state = ui.state;
  const Overlays overlays = state.overlays();
  const bool is_study_position = state.walk.empty() && state.quiz.played().empty();
  const Spotlight spot = spotlight(ui);
  const app::Thought* thought = state.thought();
  const app::Insight* insight =
      state.insight && !spot.alone && is_study_position ? &*state.insight : nullptr;

  Heat shown = spot.highlight.heat;
  // Threat tags take the place of the tints, which would bury them.
  if (insight != nullptr && overlays.scores && !overlays.threats) shown = state.settings.heat;
  std::optional<HeatMap> heat;
  if (thought != nullptr && shown != Heat::None) heat.emplace(thought->decision, shown);

  draw_wood(grid);
  draw_coordinates(ui, grid);
  if (heat) heat->draw_tints(grid);
  draw_pieces(grid, board);
  if (hand)
    draw_piece(grid.dialect, grid.center(hand->point), grid.cell, hand->side,
               grid.has_cells() ? 0.25F : 0.4F);
  if (insight != nullptr && overlays.lines)
    draw_line_overlay(grid, *insight, state.position().turn);
  if (insight != nullptr && overlays.fouls && !state.game.outcome().is_over())
    draw_foul_overlay(grid, board, insight->fouls);
  draw_move_order(ui, grid, spot);
  if (!spot.alone && !state.quiz.is_open()) draw_remarks(ui, grid, heat.has_value());
  const std::vector<Mark>& marks = state.study().tree.notes(state.study().cursor()).marks;
  if (!spot.alone) draw_marks(ui, grid, board, marks);
  draw_highlight(ui, grid, spot.highlight);
  if (heat) heat->draw_numbers(ui, grid, marks);
  if (insight != nullptr && overlays.threats) draw_threat_overlay(ui, grid, insight->threats);
  draw_top_margin(ui, grid, heat, typed,
                  spot.alone && !ui.view.preview && (state.stepper.step || state.chosen_point));
}

}  // namespace stonelens::ui
