#include "coach/referee.hpp"

#include <random>

#include "base/translation.hpp"
#include "base/yield.hpp"

namespace stonelens::coach {
namespace {

using Clock = std::chrono::steady_clock;

Loss loss_for(protocol::Fault::Kind kind) {
  using enum protocol::Fault::Kind;
  switch (kind) {
    case Silence:
    case Flood: return Loss::Time;
    case Refusal: return Loss::Refusal;
    case IllegalMove: return Loss::IllegalMove;
    case Foul: return Loss::Foul;
    case NoStart:
    case Crash:
    case Stop: break;
  }
  return Loss::Crash;
}

MatchGame forfeited(MatchGame record, Side loser, Loss loss, std::string remark) {
  record.winner = opponent(loser);
  record.loss = loss;
  record.remark = std::move(remark);
  return record;
}

}  // namespace

Seat::Seat(const Entrant& entrant, const MatchPlan& plan)
    : entrant_(entrant), plan_(plan), limits_{.nodes = plan.nodes, .hurry_when_forced = true} {
  if (!entrant.has_limits()) return;
  if (plan.time) limits_.time = *plan.time + entrant.extra_time;
  const auto* program = std::get_if<protocol::Program>(&entrant.player);
  engine_ = protocol::make_engine(program != nullptr ? *program : protocol::Program{});
}

Result<void> Seat::new_game(const std::stop_token& stop) {
  return engine_ ? engine_->new_game(plan_.rules, stop) : Result<void>();
}

Seat::Answer Seat::move(const Game& game, std::uint64_t seed, const std::stop_token& stop) {
  Answer answer = think(game, seed, stop);
  if (answer.forfeit) return answer;
  Usage& usage = answer.usage;
  usage.moves = 1;
  usage.longest = usage.time;
  if (!limits_.time || usage.time <= *limits_.time) return answer;
  usage.late_moves = 1;
  if (usage.time <= *limits_.time + plan_.tolerance) return answer;
  return {.forfeit = Loss::Time,
          .remark =
              tr("{player} took {time:.0f} ms for a move of {limit} ms", "player"_a = entrant_.name,
                 "time"_a = usage.time.count(), "limit"_a = limits_.time->count()),
          .usage = usage};
}

Seat::Answer Seat::think(const Game& game, std::uint64_t seed, const std::stop_token& stop) {
  const auto start = Clock::now();
  if (!engine_) {
    const ai::Player& player = *std::get<ai::SharedPlayer>(entrant_.player);
    return {.move = player.decide(game.position(), {.seed = seed}, stop).move,
            .usage = {.time = Clock::now() - start}};
  }
  const auto report = engine_->search(game.position(), game.moves_since_set_up(), limits_, stop);
  if (!report) {
    const protocol::Fault& fault = engine_->last_fault();
    return {.move = fault.move, .forfeit = loss_for(fault.kind), .remark = report.error().message};
  }
  Answer answer = {.usage = {.nodes = report->nodes, .time = Clock::now() - start}};
  // The report's time is coarser, but leaves out what it took to start the engine again.
  if (answer.usage.time > report->time + std::chrono::milliseconds(1))
    answer.usage.time = report->time;
  if (!report->lines.empty()) answer.move = report->lines.front().moves.front();
  return answer;
}

std::optional<MatchGame> play_game(const Game& opening, PerSide<Seat*> seats, std::uint64_t seed,
                                   const std::stop_token& stop) {
  MatchGame record = {.game = opening, .opening_moves = opening.moves().size()};
  for (const Side side : kSides) {
    const auto ready = seats[side]->new_game(stop);
    if (should_stop(stop)) return std::nullopt;
    if (!ready) return forfeited(std::move(record), side, Loss::Crash, ready.error().message);
  }
  std::mt19937_64 coins(seed);
  Game& game = record.game;
  while (!game.outcome().is_over()) {
    const Side side = game.position().turn;
    Seat::Answer answer = seats[side]->move(game, coins(), stop);
    if (should_stop(stop)) return std::nullopt;
    record.usage[side] += answer.usage;
    if (answer.move && !game.position().board.is_empty(*answer.move))
      return forfeited(std::move(record), side, Loss::IllegalMove, tr("it played on a stone"));
    // Without a move and without a fault, every point is forbidden, and the player passes.
    if (answer.move || !answer.forfeit) game.play({side, answer.move});
    if (answer.forfeit)
      return forfeited(std::move(record), side, *answer.forfeit, std::move(answer.remark));
  }
  const Outcome& outcome = game.outcome();
  if (outcome.status != Status::Draw)
    record.winner = outcome.status == Status::BlackWins ? Side::Black : Side::White;
  if (outcome.foul) record.loss = Loss::Foul;
  return record;
}

}  // namespace stonelens::coach
