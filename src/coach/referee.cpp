#include "coach/referee.hpp"

#include <map>
#include <random>

#include "ai/opening_player.hpp"
#include "base/translation.hpp"
#include "base/yield.hpp"
#include "coach/random_opening.hpp"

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

MatchGame forfeited(MatchGame record, Side loser, Seat::Answer answer) {
  record.winner = opponent(loser);
  record.loss = answer.forfeit.value_or(Loss::IllegalMove);
  record.remark = std::move(answer.remark);
  record.errors = std::move(answer.errors);
  return record;
}

/// The single stone with which a program takes White is not kept: it is asked for its move again.
std::vector<OpeningAct> swap2_acts(const OpeningState& state, const std::vector<Point>& stones) {
  using enum OpeningAct::Kind;
  std::vector<OpeningAct> acts;
  if (!state.game().moves().empty()) {
    const Side wanted = stones.empty() ? Side::Black : Side::White;
    if (stones.size() < 2) return {{state.side_of(state.actor()) == wanted ? Stay : Swap}};
    acts = {{Branch}};
  }
  for (const Point point : stones) acts.push_back({Stone, point});
  return acts;
}

/// A seat must do all that is due from it, and no more.
Result<void> apply_turn(OpeningState& state, const std::vector<OpeningAct>& acts) {
  const OpeningSeat seat = state.actor();
  for (const OpeningAct& act : acts) {
    if (state.actor() != seat) return fail(tr("it placed too many stones in the opening"));
    if (auto done = state.apply(act); !done) return done;
  }
  if (state.is_over() || state.actor() != seat) return {};
  return fail(tr("it placed too few stones in the opening"));
}

/// Empty unless an engine cannot begin.
std::optional<MatchGame> forfeit_at_start(const MatchGame& record, PerSide<Seat*> seats,
                                          const std::stop_token& stop) {
  for (const Side side : kSides) {
    if (const auto ready = seats[side]->new_game(stop); !ready)
      return forfeited(record, side, seats[side]->forfeit(ready.error()));
  }
  return std::nullopt;
}

}  // namespace

Seat::Seat(const Entrant& entrant, const MatchPlan& plan)
    : entrant_(entrant), plan_(plan), limits_{.nodes = plan.nodes, .hurry_when_forced = true} {
  if (!entrant.has_limits()) return;
  if (plan.time) limits_.time = *plan.time + entrant.extra_time;
  const auto* given = std::get_if<protocol::Program>(&entrant.player);
  protocol::Program program = given != nullptr ? *given : protocol::Program{};
  program.is_bot = program.is_bot || plan.rules.connect != kFive;
  // A later move would lose all the same.
  if (program.is_bot) program.overrun = plan.tolerance;
  engine_ = protocol::make_engine(program);
}

protocol::ExternalEngine* Seat::program() const {
  return dynamic_cast<protocol::ExternalEngine*>(engine_.get());
}

Seat::Answer Seat::forfeit(const Problem& problem) {
  const protocol::Fault& fault = engine_->last_fault();
  const protocol::Transcript said =
      program() == nullptr ? protocol::Transcript() : program()->take_transcript();
  return {.move = fault.move,
          .forfeit = loss_for(fault.kind),
          .remark = problem.message,
          .errors = fault.kind == protocol::Fault::Kind::Flood ? "" : said.errors.text()};
}

Result<void> Seat::dismiss(const std::stop_token& stop) {
  return program() == nullptr ? Result<void>() : program()->dismiss(stop);
}

Result<void> Seat::new_game(const std::stop_token& stop) {
  return engine_ ? engine_->new_game(plan_.rules, stop) : Result<void>();
}

Seat::Answer Seat::move(const Game& game, std::uint64_t seed, const std::stop_token& stop) {
  return timed(think(game, seed, stop));
}

Seat::Answer Seat::open(const OpeningState& state, std::uint64_t seed,
                        const std::stop_token& stop) {
  const auto start = Clock::now();
  Answer answer;
  if (program() != nullptr) {
    const auto stones = program()->swap2(plan_.rules, state.game().moves(), limits_, stop);
    if (!stones) return forfeit(stones.error());
    answer.acts = swap2_acts(state, *stones);
  } else {
    engine::Engine own;
    ai::SearchBudget budget(
        [&](const Position& position, const engine::Limits& limits) {
          return own.search(position, limits, stop);
        },
        limits_, stop);
    answer.acts = ai::play_opening(state, budget, seed);
    answer.usage.nodes = budget.nodes_spent();
  }
  answer.usage.time = Clock::now() - start;
  return timed(std::move(answer));
}

Seat::Answer Seat::timed(Answer answer) const {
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
    const ai::Decision decision = player.decide(game.position(), {.seed = seed}, stop);
    if (decision.resigns)
      return {.forfeit = Loss::Resignation,
              .remark = tr("{player} resigned", "player"_a = entrant_.name)};
    return {.move = decision.move, .usage = {.time = Clock::now() - start}};
  }
  const auto report = engine_->search(game.position(), game.moves_since_set_up(), limits_, stop);
  if (!report) return forfeit(report.error());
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
  if (auto lost = forfeit_at_start(record, seats, stop); lost || should_stop(stop))
    return should_stop(stop) ? std::nullopt : lost;
  std::mt19937_64 coins(seed);
  Game& game = record.game;
  while (!game.outcome().is_over()) {
    const Side side = game.position().turn;
    Seat::Answer answer = seats[side]->move(game, coins(), stop);
    if (should_stop(stop)) return std::nullopt;
    record.usage[side] += answer.usage;
    if (answer.move && !game.position().board.is_empty(*answer.move))
      return forfeited(std::move(record), side, {.remark = tr("it played on a stone")});
    // Without a move and without a fault, every point is forbidden, and the player passes.
    if (answer.move || !answer.forfeit) game.play({side, answer.move});
    if (answer.forfeit) return forfeited(std::move(record), side, std::move(answer));
  }
  const Outcome& outcome = game.outcome();
  if (outcome.status != Status::Draw)
    record.winner = outcome.status == Status::BlackWins ? Side::Black : Side::White;
  if (outcome.foul) record.loss = Loss::Foul;
  return record;
}

std::optional<MatchGame> play_game(OpeningState opening, PerSide<Seat*> seats, std::uint64_t seed,
                                   const std::stop_token& stop) {
  const auto seat_with = [&](Side side) {
    return opening.holder_of(side) == OpeningSeat::A ? seats.black : seats.white;
  };
  std::optional<MatchGame> record = forfeit_at_start({.game = opening.game()}, seats, stop);
  std::map<const Seat*, Usage> usage;
  while (!record && !opening.is_over() && !should_stop(stop)) {
    const OpeningSeat actor = opening.actor();
    Seat* seat = seat_with(opening.side_of(actor));
    const Seat::Answer answer = seat->open(opening, seed, stop);
    usage[seat] += answer.usage;
    const auto done = answer.forfeit ? fail(answer.remark) : apply_turn(opening, answer.acts);
    if (!done)
      record = forfeited(
          {.game = opening.game()}, opening.side_of(actor),
          {.forfeit = answer.forfeit, .remark = done.error().message, .errors = answer.errors});
  }
  if (!record)
    record =
        play_game(opening.game(), {seat_with(Side::Black), seat_with(Side::White)}, seed, stop);
  if (!record || should_stop(stop)) return std::nullopt;
  for (const Side side : kSides) record->usage[side] += usage[seat_with(side)];
  record->first_entrant = opening.side_of(OpeningSeat::A);
  record->opening = std::move(opening);
  return record;
}

std::optional<MatchGame> play_game(const MatchPlan& plan, int number, PerSide<Seat*> seats,
                                   const std::stop_token& stop) {
  const std::uint64_t seed = (plan.seed << 32U) + number;
  if (plan.procedure != nullptr)
    return play_game(OpeningState(*plan.procedure, plan.rules), seats, seed, stop);
  return play_game(plan.openings.empty() ? random_opening(plan.rules, plan.random_stones, seed)
                                         : plan.openings[number % plan.openings.size()],
                   seats, seed, stop);
}

}  // namespace stonelens::coach
