#include "protocol/brain/thinker.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <new>
#include <thread>

#include "rules/fouls.hpp"
#include "rules/game.hpp"

namespace stonelens::protocol {
namespace {

/// Near a corner Black's lead is smallest. Each fits on 5x5.
constexpr std::array<std::array<Point, 3>, 6> kOpenings = {{{{{1, 1}, {3, 3}, {4, 1}}},
                                                            {{{2, 1}, {4, 4}, {1, 4}}},
                                                            {{{2, 2}, {3, 4}, {4, 1}}},
                                                            {{{3, 2}, {4, 3}, {1, 4}}},
                                                            {{{4, 4}, {3, 3}, {0, 2}}},
                                                            {{{3, 3}, {2, 4}, {4, 1}}}}};

Point any_move(const Position& position) {
  const std::vector<Point> empty = position.board.find(Cell::Empty);
  const auto legal = std::ranges::find_if(
      empty, [&](Point point) { return !foul_at(position, point, position.turn); });
  return legal == empty.end() ? empty.front() : *legal;
}

}  // namespace

Result<void> Thinker::prepare(const engine::Options& options, const RuleSet& rules) {
  engine::prepare(rules.rule);
  if (engine_ && options == options_) return {};
  engine_.reset();
  options_ = options;
  try {
    engine_ = std::make_unique<engine::Engine>(options);
  } catch (const std::bad_alloc&) {
    return fail("the system does not give the memory for this hash_size");
  }
  return {};
}

void Thinker::forget() {
  if (engine_) engine_->forget();
}

engine::Report Thinker::search(const Position& position, const engine::Limits& limits,
                               const engine::Listener& listener) {
  engine::Report report;
  if (!outcome_of(position).is_over() && !inbox_.has_end()) {
    std::stop_source stop;
    const std::jthread watcher([&](const std::stop_token& done) {
      inbox_.await_interruption(done);
      stop.request_stop();
    });
    report = engine_->search(position, limits, stop.get_token(), listener);
  }
  if (report.lines.empty()) report.lines = {{.moves = {any_move(position)}, .is_scored = false}};
  return report;
}

std::vector<Point> Thinker::even_opening(const RuleSet& rules, engine::Limits limits) {
  // One share is kept back for the work between the searches.
  if (limits.time) *limits.time /= std::ssize(kOpenings) + 1;
  std::vector<Point> best;
  int least_lead = std::numeric_limits<int>::max();
  for (const auto& opening : kOpenings) {
    Game game(rules);
    for (const Point point : opening) game.play({game.position().turn, point});
    const int lead = std::abs(search(game.position(), limits).lines.front().score);
    if (lead < least_lead) best.assign(opening.begin(), opening.end());
    least_lead = std::min(least_lead, lead);
  }
  return best;
}

}  // namespace stonelens::protocol
