#include "print/figure.hpp"

#include "base/translation.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/game/game_words.hpp"
#include "print/board/overlays.hpp"
#include "print/scene.hpp"
#include "print/study_voice.hpp"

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
          .say = voice_for(study.header),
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
  Scene scene{.game = game,
              .title = tr("{rules}, {state}", "rules"_a = to_string(position.rules),
                          "state"_a = explain::state_in_words(game, figure.say)),

              // An imagined line has numbers of its own.
              .is_numbered = overlays.numbers &&
                             std::ranges::all_of(
                                 figure.highlight.ghosts,
                                 [](const explain::Ghost& ghost) { return ghost.number == 0; }),
              .marks = figure.marks};
  if (const Heat heat = heat_shown(figure); figure.decision && heat != Heat::None)
    show_scores(scene, *figure.decision, heat, figure.say.dialect());
  if (overlays.lines) scene.lines = lines_to_show(position, figure.say);
  if (overlays.fouls && !game.outcome().is_over()) scene.fouls = survey_fouls(position);
  if (overlays.threats) scene.threats = threats_to_show(position);
  if (overlays.scores && figure.decision && figure.decision->move)
    scene.rings = {{*figure.decision->move, explain::Tone::Chosen}};
  if (game.outcome().is_over())
    scene.highlight = explain::describe_outcome(game, figure.say).highlight;
  scene.highlight.add(figure.highlight);
  return draw(scene, Sheet(figure.say, figure.view));
}

}  // namespace stonelens::print
