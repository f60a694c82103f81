#include "app/insight.hpp"

#include <algorithm>

#include "explain/change_words.hpp"
#include "explain/decision_words.hpp"
#include "explain/foul_words.hpp"
#include "explain/overlays.hpp"
#include "explain/proof_words.hpp"

namespace stonelens::app {

Thought think(const Query& query, explain::Dialect dialect, const std::stop_token& stop) {
  Thought thought{.query = query,
                  .say = explain::Voice(query.position.rules, dialect),
                  .decision = query.player->decide(query.position, query.limits, stop)};
  thought.summary = explain::summarize(thought.subject());
  thought.steps = explain::describe_steps(thought.subject());
  return thought;
}

std::optional<explain::Statement> flag_move(const Position& position, Point move,
                                            const explain::Voice& say,
                                            const std::stop_token& stop) {
  constexpr std::chrono::milliseconds kTime(400);
  constexpr std::size_t kMemory = std::size_t{16} << 20U;
  const auto flag =
      solver::check_move(position, move, {.time = kTime, .memory = kMemory, .stop = stop});
  return flag ? std::optional(explain::describe_flag(*flag, position.turn, say)) : std::nullopt;
}

bool Insight::looks_forbidden(Point point) const {
  return std::ranges::count(fouls.forbidden, point, &Judgement::point) > 0 ||
         std::ranges::count(fouls.look_alikes, point, &Judgement::point) > 0;
}

Insight look_into(const InsightRequest& request, const std::vector<Thought>& known,
                  const std::stop_token& stop) {
  const Position& position = request.position;
  const auto answer = [&](const std::optional<Query>& query) -> std::optional<Thought> {
    if (!query || stop.stop_requested()) return std::nullopt;
    for (const Thought& thought : known) {
      Query asked = thought.query;
      if (thought.decision.choices.size() <= 1) asked.limits.coin = query->limits.coin;
      if (asked == query && thought.say.dialect() == request.dialect) return thought;
    }
    return think(*query, request.dialect, stop);
  };
  Insight insight{
      .now = answer(request.now), .before = answer(request.before), .rival = answer(request.rival)};
  if (stop.stop_requested()) return insight;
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
