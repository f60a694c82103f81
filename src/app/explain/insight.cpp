#include "app/explain/insight.hpp"

#include <algorithm>
#include <ranges>

#include "base/yield.hpp"
#include "explain/decision/change_words.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/game/foul_words.hpp"
#include "explain/overlays.hpp"

namespace stonelens::app {

namespace {

Thought think(const Question& question, explain::Dialect dialect, const std::stop_token& stop) {
  Thought thought{.question = question,
                  .say = explain::Voice(question.position.rules, dialect),
                  .decision = question.player->decide(question.position, question.limits, stop)};
  thought.summary = explain::summarize(thought.subject());
  thought.steps = explain::describe_steps(thought.subject());
  return thought;
}

}  // namespace

Knowledge Thought::known_at(std::optional<int> step) const {
  Knowledge known;
  if (!step) return known;
  for (const ai::Step& later : decision.steps | std::views::drop(*step + 1)) {
    known.move = false;
    if (const auto* scored = std::get_if<ai::step::CellsScored>(&later))
      (scored->role == ai::Role::Attack ? known.attack : known.defense) = false;
    if (std::holds_alternative<ai::step::FoulsDropped>(later)) known.fouls = false;
  }
  return known;
}

bool Insight::looks_forbidden(Point point) const {
  return std::ranges::count(fouls.forbidden, point, &Judgement::point) > 0 ||
         std::ranges::count(fouls.look_alikes, point, &Judgement::point) > 0;
}

Insight look_into(const InsightRequest& request, const Insight& known,
                  const std::stop_token& stop) {
  const Position& position = request.position;
  const auto answer = [&](const std::optional<Question>& question) -> std::optional<Thought> {
    if (!question || should_stop(stop)) return std::nullopt;
    for (const auto* each : {&known.now, &known.before, &known.rival}) {
      if (!*each) continue;
      const Thought& thought = **each;
      Question asked = thought.question;
      if (thought.decision.choices.size() <= 1) asked.limits.coin = question->limits.coin;
      if (asked == question && thought.say.dialect() == request.dialect) return thought;
    }
    return think(*question, request.dialect, stop);
  };
  Insight insight{
      .now = answer(request.now), .before = answer(request.before), .rival = answer(request.rival)};
  if (should_stop(stop)) return insight;
  if (request.rival_is_base && insight.now && insight.rival)
    insight.change = explain::describe_change(insight.rival->decision, insight.now->subject());

  insight.lines = win_lines(position);
  insight.fullest_lines = explain::fullest_lines(insight.lines);

  insight.fouls = survey_fouls(position);
  if (position.rules.has_fouls()) {
    const explain::Voice say(position.rules, request.dialect);
    for (const Disagreement& each : compare_foul_rules(position.board)) {
      insight.foul_disagreements.push_back(explain::describe(each, position, say));
    }
  }
  for (const Side side : {position.turn, opponent(position.turn)}) {
    std::ranges::move(find_threats(position, side), std::back_inserter(insight.threats));
  }
  return insight;
}

}  // namespace stonelens::app
