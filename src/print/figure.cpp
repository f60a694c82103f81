#include "print/figure.hpp"

#include "coach/study_voice.hpp"
#include "explain/decision_words.hpp"
#include "explain/game_words.hpp"
#include "print/board/highlights.hpp"
#include "print/board/marks.hpp"
#include "print/board/overlays.hpp"
#include "print/board/pieces.hpp"

namespace stonelens::print {
namespace {

using explain::Heat;

Heat heat_shown(const Figure& figure) {
  if (figure.highlight.heat != Heat::None) return figure.highlight.heat;
  // Threat tags take the place of the tints, which would bury them.
  return figure.overlays.scores && !figure.overlays.threats ? figure.heat : Heat::None;
}

}  // namespace

Figure figure_at(const Study& study, NodeId node) {
  return {.game = game_at(study, node),
          .say = coach::voice_for(study.header),
          .marks = study.tree.notes(node).marks};
}

void show_decision(Figure& figure, ai::Decision decision) {
  figure.overlays.scores = true;
  if (!figure.overlays.threats)
    figure.highlight.add(
        explain::summarize({figure.game.position(), decision, figure.say}).highlight);
  figure.decision = std::move(decision);
}

Drawing draw(const Figure& figure) {
  const Game& game = figure.game;
  const Position& position = game.position();
  const Overlays& overlays = figure.overlays;
  const Heat heat = heat_shown(figure);
  const auto spots = figure.decision ? explain::heat_spots(*figure.decision, heat)
                                     : std::vector<explain::HeatSpot>();
  Sheet sheet(figure.say);
  draw_wood(sheet);
  draw_heat(sheet, spots, heat);
  draw_pieces(sheet, game, overlays.numbers);
  if (overlays.lines) draw_win_lines(sheet, position);
  if (overlays.fouls && !game.outcome().is_over()) draw_fouls(sheet, position);
  draw_order(sheet, game, overlays.numbers, figure.marks);
  draw_marks(sheet, position.board, figure.marks);
  if (overlays.scores && figure.decision && figure.decision->move)
    draw_lit_point(sheet, {*figure.decision->move, explain::Tone::Chosen});
  if (game.outcome().is_over())
    draw_highlight(sheet, explain::describe_outcome(game, figure.say).highlight);
  draw_highlight(sheet, figure.highlight);
  draw_heat_numbers(sheet, spots, figure.marks);
  if (overlays.threats) draw_threats(sheet, position);
  return std::move(sheet).finish(to_string(position.rules) + ", " +
                                 explain::state_in_words(game, figure.say));
}

}  // namespace stonelens::print
