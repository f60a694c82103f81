#include "protocol/brain/thinker.hpp"

#include <algorithm>
#include <new>
#include <thread>

#include "ai/opening_player.hpp"
#include "rules/fouls.hpp"
#include "rules/game.hpp"

namespace stonelens::protocol {
namespace {

std::jthread watch(Inbox& inbox, std::stop_source stop) {
  return std::jthread([&inbox, stop = std::move(stop)](const std::stop_token& done) mutable {
    inbox.await_interruption(done);
    stop.request_stop();
  });
}

Point any_move(const Position& position) {
  const std::vector<Point> legal = legal_points(position);
  return legal.empty() ? position.board.find(Cell::Empty).front() : legal.front();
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
    const std::stop_source stop;
    const std::jthread watcher = watch(inbox_, stop);
    report = engine_->search(position, limits, stop.get_token(), listener);
  }
  if (report.lines.empty()) report.lines = {{.moves = {any_move(position)}, .is_scored = false}};
  return report;
}

ai::SearchBudget Thinker::budget(const engine::Limits& limits) {
  const std::stop_source stop;
  // It lives as long as the budget's function does.
  const auto watcher = std::make_shared<std::jthread>(watch(inbox_, stop));
  return {[this, stop, watcher](const Position& position, const engine::Limits& part) {
            return engine_->search(position, part, stop.get_token());
          },
          limits, stop.get_token()};
}

std::vector<Point> Thinker::even_opening(const RuleSet& rules, const engine::Limits& limits) {
  ai::SearchBudget searches = budget(limits);
  std::vector<Point> stones;
  for (const OpeningAct& act :
       ai::play_opening(OpeningState(swap2_procedure(), rules), searches, next_seed()))
    stones.push_back(act.point);
  return stones;
}

}  // namespace stonelens::protocol
